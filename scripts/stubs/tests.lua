---@meta
-- The API of a pack's tests in Lua, for editors. Generated: do not edit.

--- What each test is given.
---@class Tester
---@field start fun(self: Tester, id: string, seed?: string|integer): Trial Starts a scenario, or the position of a test in YAML.

--- A battle under test.
---@class Trial
---@field set fun(self: Trial, step: any) As `set` in a test in YAML.
---@field dice fun(self: Trial, step: any) As `dice` in a test in YAML.
---@field orders fun(self: Trial, step: any) As `orders` in a test in YAML.
---@field refused fun(self: Trial, step: any) As `refused` in a test in YAML.
---@field hit fun(self: Trial, step: any) As `hit` in a test in YAML.
---@field advance fun(self: Trial, step: any) As `advance` in a test in YAML.
---@field expect fun(self: Trial, step: any) As `expect` in a test in YAML.
---@field log fun(self: Trial, step: any) As `log` in a test in YAML.
---@field not_log fun(self: Trial, step: any) As `not-log` in a test in YAML.
---@field get fun(self: Trial, path: string): any A fact, such as `A-frigate-1.structure`.
