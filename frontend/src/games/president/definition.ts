// Written by `make generate` from the server's definition of the game. Do not edit it.
export const definition = {
  name: "president",
  seatCounts: [3,4,5,6],
  highestWins: true,
  options: {
    deals: {"default":5,"values":[1,2,3,4,5,6,7,8,9,10,11,12]},
    pass_is_final: {"default":false,"values":[false,true]},
    equal: {"default":"no","values":["no","plays","skips"]},
    leader: {"default":"president","values":["president","scum"]},
  },
  presets: {
  },
} as const;
