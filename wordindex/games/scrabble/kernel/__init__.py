"""The parts of the move search. `move_kernel` is compiled with each pasted in, typed by its `.pxi`.

`generator` drives them. Its class adds `upper_bounds` and the `sweep` to a `board`, spends the
tiles of `subracks` and fills a `move_list`. `self_play` plays whole games with it.
"""
