# Lua 5.4 as Sandtable's scripts have it. Ready-made builds of selene parse only Lua 5.1 and Luau,
# so this starts from the 5.1 library, and takes Luau's grammar for its `//`.
base: lua51
lua_versions: [luau]
globals:
  extend: {args: [{type: table}], must_use: true}
  math.round: {args: [{type: number}], must_use: true}

  getmetatable: {args: [{type: any}], must_use: true}
  rawlen: {args: [{type: any}], must_use: true}
  xpcall: {args: [{type: function}, {type: function}, {type: "...", required: false}]}
  math.atan: {args: [{type: number}, {type: number, required: false}], must_use: true}
  math.log: {args: [{type: number}, {type: number, required: false}], must_use: true}
  math.maxinteger: {property: read-only}
  math.mininteger: {property: read-only}
  math.tointeger: {args: [{type: any}], must_use: true}
  math.type: {args: [{type: any}], must_use: true}
  math.ult: {args: [{type: number}, {type: number}], must_use: true}
  table.move: {args: [{type: table}, {type: number}, {type: number}, {type: number}, {type: table, required: false}]}
  table.pack: {args: [{type: "...", required: false}], must_use: true}
  table.unpack: {args: [{type: table}, {type: number, required: false}, {type: number, required: false}]}
  utf8: {any: true}

  collectgarbage: {removed: true}
  dofile: {removed: true}
  getfenv: {removed: true}
  load: {removed: true}
  loadfile: {removed: true}
  loadstring: {removed: true}
  math.pow: {removed: true}
  math.randomseed: {removed: true}
  setfenv: {removed: true}
  unpack: {removed: true}
