"""Play with a friend on another device.

Each device sends its whole `view` of the game, and the one `referee` merges the other's view into
its own. So the order, loss and repetition of messages do not matter. There are three carriers:
relays (`online`), a link sent by hand (`by_link`), and WebRTC on one network (`live`).
"""
