/* What Clang's -wasm-enable-sjlj calls: a longjmp is a WebAssembly exception that names the setjmp to go back to. */

struct place {
  void *frame;
  unsigned label;
  struct {
    void *place;
    int value;
  } thrown;
};

void __wasm_setjmp(struct place *place, unsigned label, void *frame) {
  place->frame = frame;
  place->label = label;
}

unsigned __wasm_setjmp_test(struct place *place, void *frame) {
  return place->frame == frame ? place->label : 0;
}

void __wasm_longjmp(struct place *place, int value) {
  place->thrown.place = place;
  place->thrown.value = value ? value : 1;
  __builtin_wasm_throw(1, &place->thrown);
}

__asm__(".globl __c_longjmp\n.tagtype __c_longjmp i32\n__c_longjmp:\n");
