import asyncio

import httpx2
from fastapi import FastAPI

from app.api.balancing import Balancing


def test_only_a_process_with_a_queue_asks_a_caller_to_reconnect():
    app = FastAPI()
    entered, released = asyncio.Event(), asyncio.Event()

    @app.get("/quick")
    async def quick():
        pass

    @app.get("/slow")
    async def slow():
        entered.set()
        await released.wait()

    async def scenario():
        transport = httpx2.ASGITransport(Balancing(app))
        async with httpx2.AsyncClient(transport=transport, base_url="http://test") as client:
            alone = await client.get("/quick")
            held = asyncio.create_task(client.get("/slow"))
            await entered.wait()
            refused, beside = await client.get("/nowhere"), await client.get("/quick")
            released.set()
            return alone, refused, beside, await held

    asked = [answer.headers.get("Connection") for answer in asyncio.run(scenario())]
    assert asked == [None, None, "close", None]
