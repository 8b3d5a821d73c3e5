---@meta
-- The API of a campaign's specials in Lua, for editors. Generated: do not edit.

--- What has happened. Each of `power`, `place`, `piece` and `mission` is a key, if there is one.
---@alias CampaignEvent { turn: integer, is_player: boolean, power: string?, place: string?, piece: string?, mission: string? }
---@alias CampaignPiece { key: string, name: string, type: string, health: integer, experience: integer, power: string?, place: string?, specials: table<string, table> }
---@alias CampaignPlace { key: string, owner: string?, income: integer, yard: integer, routes: string[] }
---@alias CampaignPower { key: string, treasury: integer, is_player: boolean }

---@class Campaign
---@field variable fun(self: Campaign, name: string): any One of the campaign's variables. A table is a copy.
---@field set_variable fun(self: Campaign, name: string, value: boolean|integer|string|table) Sets one that the campaign declares.
---@field act fun(self: Campaign, action: table) Does what one item of a special's `do` would, such as `{ gain = 5 }`.
---@field pieces fun(self: Campaign): CampaignPiece[] The roster, and every piece in the war.
---@field places fun(self: Campaign): CampaignPlace[] The places of the war.
---@field powers fun(self: Campaign): CampaignPower[] The powers of the war.
---@field set_state fun(self: Campaign, piece: string, special: string, fields: table) Sets what a special that `lasts` remembers of a piece.

---@class CampaignRule
---@field params table

---@class (partial) CampaignSpecial: CampaignRule
---@field campaign_starts? fun(self: CampaignRule, campaign: Campaign, event: CampaignEvent)
---@field mission_starts? fun(self: CampaignRule, campaign: Campaign, event: CampaignEvent)
---@field battle_won? fun(self: CampaignRule, campaign: Campaign, event: CampaignEvent)
---@field battle_lost? fun(self: CampaignRule, campaign: Campaign, event: CampaignEvent)
---@field piece_joins? fun(self: CampaignRule, campaign: Campaign, event: CampaignEvent)
---@field turn_starts? fun(self: CampaignRule, campaign: Campaign, event: CampaignEvent)
---@field place_taken? fun(self: CampaignRule, campaign: Campaign, event: CampaignEvent)
---@field place_lost? fun(self: CampaignRule, campaign: Campaign, event: CampaignEvent)
