"""What `elsewhen plan` foretells for the shipped scenarios, beside what the run then takes."""

import json

from benchmarks.measure import ROOT, against, scratch, timed
from elsewhen.files.atomic import write_json
from tests.endpoint import Endpoint

PRICE = {"input": 2, "output": 8}


def main() -> None:
    with scratch() as (folder, _):
        for engine in ("llm", "hybrid"):
            with Endpoint(0.5, keep=False) as endpoint:
                params = {
                    "models": {"mock": endpoint.subject(price=PRICE, engine=engine)},
                    "normalize": {"scenarios": [str(ROOT / "data/scenarios")]},
                    "baseline": {"min_stability": 0},
                    "judge": {"models": {"mock": endpoint.subject(price=PRICE)} if engine == "llm" else {}},
                    "runtime": {"concurrency": 64},
                }
                write_json(folder / engine / "params.yaml", params)
                plan = json.loads(timed(folder / engine, "elsewhen", "plan", "--json").output)
                calls, cost = endpoint.count, endpoint.cost(PRICE)
                timed(folder / engine, "elsewhen", "run")
            seconds = endpoint.ended[-1] - endpoint.started[calls]
            calls, cost = endpoint.count - calls, endpoint.cost(PRICE) - cost
            print(f"\n{engine}: planned {plan['calls']:,} calls, ${plan['cost_usd']:.3f}, {plan['seconds']:.0f} s")
            print(f"{engine}: took {calls:,} calls, ${cost:.3f}, {seconds:.0f} s from first call to last")
            against("Error in calls, %", abs(plan["calls"] / calls - 1) * 100, at_most=10)
            against("Error in cost, %", abs(plan["cost_usd"] / cost - 1) * 100, at_most=10)


if __name__ == "__main__":
    main()
