# Scores replies that were made elsewhere: elsewhen run --params examples/params.yaml
normalize: {scenarios: [night_market.yaml]}
models:
  theirs: {recorded: night_market.recorded.csv}
