// Written by `make generate` from the server's definition of the game. Do not edit it.
export const definition = {
  name: "sevens",
  seatCounts: [3,4,5,6],
  highestWins: true,
  options: {
    deals: {"default":8,"values":[1,2,3,4,5,6,7,8,9,10,11,12]},
    opening: {"default":"7D","values":["7C","7D","7H","7S"]},
    aces: {"default":"high","values":["high","low"]},
  },
  presets: {
  },
} as const;
