// Written by `make generate` from the server's definition of the game. Do not edit it.
export const definition = {
  name: "liverpool",
  seatCounts: [2,3,4,5,6],
  highestWins: false,
  options: {
    deals: {"default":7,"values":[1,2,3,4,5,6,7]},
    contracts: {"default":"house","values":["house","classic"]},
    aces: {"default":"low","values":["low","both"]},
    buying: {"default":"before_draw","values":["before_draw","after_draw"]},
    buy_limit: {"default":null,"values":[null,0,1,2,3,4,5,6,7,8,9]},
    add_same_turn: {"default":true,"values":[false,true]},
    joker_swap: {"default":false,"values":[false,true]},
    last_discard: {"default":true,"values":[false,true]},
    joker_points: {"default":25,"values":[15,20,25,50]},
  },
  presets: {
    classic: {"contracts":"classic","aces":"both","buying":"after_draw","add_same_turn":false,"joker_swap":true,"last_discard":false,"joker_points":15},
  },
} as const;
