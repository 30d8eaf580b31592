"""Runs nostr-sdk's relay on a free loopback port. The argument is its limit of events a minute."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit, uniffi_set_event_loop


async def main():
    # Without this, every request hangs.
    uniffi_set_event_loop(asyncio.get_running_loop())
    limit = RateLimit(max_reqs=20, notes_per_minute=int(sys.argv[1]))
    relay = LocalRelayBuilder().addr("127.0.0.1").rate_limit(limit).build()
    await relay.run()
    print(f"Listening on {await relay.url()}", flush=True)
    await asyncio.Event().wait()


asyncio.run(main())
