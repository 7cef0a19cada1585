// Written by `make generate` from the server's definition of the game. Do not edit it.
export const definition = {
  name: "macao",
  seatCounts: [2,3,4,5,6],
  highestWins: false,
  options: {
    deals: {"default":5,"values":[1,2,3,4,5,6,7,8,9,10,11,12]},
    several: {"default":true,"values":[false,true]},
    stacking: {"default":true,"values":[false,true]},
    play_drawn: {"default":false,"values":[false,true]},
  },
  presets: {
  },
} as const;
