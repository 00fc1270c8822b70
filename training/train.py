"""Trains one network, and writes its weights into deduce/pictures.

python -m training.train finder|reader FOLDER STEPS
"""

import sys
from pathlib import Path

import numpy
import torch
from torch import nn
from torch.nn import functional

from deduce.pictures import networks
from training.examples import STEP

HIDDEN = 128
BATCHES = {"finder": 24, "reader": 96}
TURNED_SHARE = 0.08
NO_ANSWER = -100


def convolutions(layers):
    modules, before = [], 1
    for channels, stride, gap in layers:
        modules += [nn.Conv2d(before, channels, 3, stride, gap, gap, bias=False)]
        modules += [nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    return nn.Sequential(*modules)


class Finder(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = convolutions(networks.FINDER)
        self.last = nn.Linear(networks.FINDER[-1].channels, 4)
        nn.init.constant_(self.last.bias, -2.5)

    def loss(self, patches, heat):
        turns = int(torch.randint(8, ())) % 5 % 4
        patches, heat = patches.rot90(turns, (2, 3)), heat.rot90(turns, (1, 2)) / 255
        blocks = self.last(self.body(channels_last(patches)).permute(0, 2, 3, 1)).permute(
            0, 3, 1, 2
        )
        odds = functional.pixel_shuffle(blocks, 2)[:, 0]
        # Leave out the patch's edge, where the answer depends on pixels outside the patch.
        return functional.binary_cross_entropy_with_logits(odds[:, 2:-2, 2:-2], heat[:, 2:-2, 2:-2])


class Reader(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = convolutions(networks.READER)
        self.hidden = nn.Linear(5 * 5 * networks.READER[-1].channels, HIDDEN)
        self.last = nn.Linear(HIDDEN, sum(networks.HEADS.values()))

    def loss(self, tiles, labels):
        labels = torch.cat([labels, torch.zeros_like(labels[:, :1])], 1)
        is_empty = labels[:, 1] == 10
        for index in range(round(TURNED_SHARE * len(tiles))):
            turns = 1 + index % 3
            tiles[index] = tiles[index].rot90(turns, (1, 2))
            labels[index] = torch.tensor([NO_ANSWER, NO_ANSWER, labels[index, 2], turns])
        labels[is_empty, 3] = NO_ANSWER
        tiles = tiles + 0.05 * torch.rand(len(tiles), 1, 1, 1) * torch.randn_like(tiles)
        seen = self.body(channels_last(tiles)).permute(0, 2, 3, 1).flatten(1)
        heads = self.last(self.hidden(seen).relu()).split(list(networks.HEADS.values()), 1)
        losses = map(functional.cross_entropy, heads, labels.T)
        return sum(share * loss for share, loss in zip((1, 1, 0.5, 0.3), losses, strict=True))


def channels_last(images):
    return images.contiguous(memory_format=torch.channels_last)


def weights_of(model):
    """With each normalisation folded into its convolution, in the layout that numpy's side uses."""
    weights = {}
    for index, (convolution, norm) in enumerate(
        zip(model.body[::3], model.body[1::3], strict=True)
    ):
        fused = nn.utils.fuse_conv_bn_eval(convolution, norm)
        weights |= {f"kernel{index}": fused.weight.permute(2, 3, 1, 0), f"bias{index}": fused.bias}
    for name, layer in model.named_children():
        if isinstance(layer, nn.Linear):
            weights |= {name: layer.weight.T, f"{name}_bias": layer.bias}
    return {name: value.detach().numpy().astype(numpy.float16) for name, value in weights.items()}


def main(name, folder, steps):
    torch.manual_seed(1)
    parts = [numpy.load(file) for file in sorted(Path(folder).glob(f"{name}-*.npz"))]
    shown, wanted = (
        torch.from_numpy(numpy.concatenate([p[key] for p in parts])) for key in ("shown", "wanted")
    )
    model = (Finder() if name == "finder" else Reader()).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 5e-3, total_steps=int(steps), pct_start=0.1
    )
    recent = []
    for step in range(1, int(steps) + 1):
        chosen = torch.randint(len(shown), (BATCHES[name],))
        loss = model.loss(shown[chosen, None] / STEP, wanted[chosen])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent.append(loss.item())
        if step % 250 == 0:
            print(f"step {step}: loss {numpy.mean(recent[-250:]):.4f}", flush=True)
    numpy.savez_compressed(
        Path(networks.__file__).with_name(f"{name}.npz"), **weights_of(model.eval())
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
