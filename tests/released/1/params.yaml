suites:
  worlds: {samples: 2}
runtime: {cache: cache}
models:
  mock: {model: openai/mock, api_base: http://127.0.0.1:33639/v1}
  mock_hybrid: {model: openai/mock, api_base: http://127.0.0.1:33639/v1, engine: hybrid, twin: true}
  rules: {builtin: rules}
