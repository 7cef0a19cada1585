// Written by `make generate` from the server's definition of the game. Do not edit it.
export const definition = {
  name: "durak",
  seatCounts: [2,3,4,5,6],
  highestWins: true,
  options: {
    deals: {"default":3,"values":[1,2,3,4,5,6,7,8,9,10,11,12]},
    transfer: {"default":false,"values":[false,true]},
    throwers: {"default":"all","values":["all","neighbours"]},
    first_bout: {"default":6,"values":[5,6]},
  },
  presets: {
  },
} as const;
