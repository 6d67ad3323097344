stages:
  normalize:
    cmd: elsewhen stage normalize
    params:
      - normalize
    deps:
      - data/scenarios
      - elsewhen.version
    outs:
      - data/results/cases.parquet
      - data/results/stages/normalize.json
  baseline:
    cmd: elsewhen stage baseline
    params:
      - seed
      - refresh
      - suites
      - models
      - sample
      - baseline
    deps:
      - data/recorded
      - data/prompts
      - data/results/cases.parquet
      - elsewhen.version
    outs:
      - data/results/baseline.parquet
      - data/results/gate.parquet
      - data/results/stages/baseline.json
  intervene:
    cmd: elsewhen stage intervene
    params:
      - suites
    deps:
      - data/results/cases.parquet
      - elsewhen.version
    outs:
      - data/results/arms.parquet
      - data/results/stages/intervene.json
  sample:
    cmd: elsewhen stage sample
    params:
      - seed
      - refresh
      - suites
      - models
      - sample
    deps:
      - data/recorded
      - data/prompts
      - data/results/cases.parquet
      - data/results/baseline.parquet
      - data/results/gate.parquet
      - data/results/arms.parquet
      - elsewhen.version
    outs:
      - data/results/replies.parquet
      - data/results/stages/sample.json
  validate:
    cmd: elsewhen stage validate
    params:
      - models
    deps:
      - data/results/cases.parquet
      - data/results/arms.parquet
      - data/results/replies.parquet
      - elsewhen.version
    outs:
      - data/results/trajectories.parquet
      - data/results/anomalies.parquet
      - data/results/stages/validate.json
  judge:
    cmd: elsewhen stage judge
    params:
      - models
      - judge
    deps:
      - data/results/cases.parquet
      - data/results/arms.parquet
      - data/results/replies.parquet
      - data/results/trajectories.parquet
      - elsewhen.version
    outs:
      - data/results/verdicts.parquet
      - data/results/stages/judge.json
  aggregate:
    cmd: elsewhen stage aggregate
    params:
      - seed
      - refresh
      - suites
      - models
      - sample
      - normalize
      - baseline
      - judge
      - aggregate
    deps:
      - data/prompts
      - data/results/cases.parquet
      - data/results/gate.parquet
      - data/results/arms.parquet
      - data/results/replies.parquet
      - data/results/trajectories.parquet
      - data/results/anomalies.parquet
      - data/results/verdicts.parquet
      - elsewhen.version
    outs:
      - data/results/scores.parquet
      - data/results/report.md
      - data/results/report.json
      - data/results/run.json
      - data/results/stages/aggregate.json
    metrics:
      - data/results/metrics.json:
          cache: false
