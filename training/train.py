"""Train the default encoder's adapter: python training/train.py OUT.safetensors"""

import argparse
import time
from collections import Counter
from pathlib import Path

import torch
from batches import Batches
from corpus import DATA, read_groups
from model import Adapted
from safetensors.numpy import save_file

from toolsift.routing.profile import tool_text

REPORT = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--keep", type=float, default=0.7)
    options = parser.parse_args()

    torch.manual_seed(0)
    batches = Batches([group for group in read_groups(options.data) if not group.held_back], 0)
    model = Adapted([tool_text(tool) for tool in batches.index.tools])
    plan = [hands for _ in range(options.epochs) for hands in batches.epoch()]
    learnt = [p for p in model.encoder.parameters() if p.requires_grad] + [model.projection]
    quick = [model.logs, *model.signals.parameters()]
    optimizer = torch.optim.AdamW(
        [{"params": learnt}, {"params": quick, "lr": 1e-2, "weight_decay": 0}], options.rate
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda done: min((done + 1) / 15, 1) * (1 - done / len(plan))
    )
    totals, start = Counter(), time.monotonic()
    for done, hands in enumerate(plan, 1):
        losses = model.losses(batches.build(hands))
        sum(losses.values()).backward()
        torch.nn.utils.clip_grad_norm_(learnt, 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        totals.update({name: loss.item() / REPORT for name, loss in losses.items()})
        if done % REPORT == 0:
            shown = ", ".join(f"{name} {loss:.3f}" for name, loss in totals.items())
            print(f"{done}/{len(plan)}, {time.monotonic() - start:.0f} s: {shown}", flush=True)
            totals.clear()
    save_file(model.export(options.keep), options.out)


if __name__ == "__main__":
    main()
