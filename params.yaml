format: 1
seed: 1
refresh: null                   # any label, such as a date: a new one asks the models again instead of replaying

suites:
  worlds: {samples: 10, arms: null}     # K replies an arm; `arms` may list the only ones to run

models:                         # label: subject. These four are built-in references, and need no key.
  rules: {builtin: rules}                 # the scenario's own mechanisms: the ceiling
  persistence: {builtin: persistence}     # nothing moves: the floor
  noise: {builtin: noise}
  overreactor: {builtin: overreactor}
  # mini: {model: openai/gpt-4o-mini}     # any litellm model; its key comes from the environment
  # local: {model: openai/my-model, api_base: "http://127.0.0.1:8080/v1", engine: hybrid}
  # theirs: {recorded: data/recorded/answers.csv}
  # ours: {python: "my_module:forecast"}

normalize:
  scenarios: [data/scenarios]
  pin: {}                       # scenario_id: version, to run another than the highest
baseline:
  min_stability: 0.5            # below this share of valid baseline replies, a model's other arms are not bought
sample:
  allow_failures: 0.0           # the share of samples that an outage may cost before the run stops as incomplete
  actors: {}
judge:
  models: {}
aggregate:
  confidence: 0.95

runtime:                        # never changes a result
  concurrency: 16
  timeout_s: 120
  retries: 5
  budget_usd: null
  cache: null                   # a folder; by default in your own cache folder
  offline: false
  requests_per_minute: null
  tokens_per_minute: null
  runner: local
  scheduler: null
