/* Lua reports an error by longjmp, which Debian's wasi-libc lacks. Clang turns each call into one of setjmp.c. */
#ifndef SETJMP_H
#define SETJMP_H

typedef long jmp_buf[4];

int setjmp(jmp_buf place) __attribute__((returns_twice));
void longjmp(jmp_buf place, int value) __attribute__((noreturn));

#define _setjmp setjmp
#define _longjmp longjmp

#endif
