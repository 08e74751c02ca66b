import pytest

from toolsift import Catalog, Effect, Router, Tool


def tool(name, description, effect, inputs="", outputs=None):
    """`inputs` are names apart by spaces; one that ends in ? is optional."""
    names = inputs.split()
    schema = {
        "type": "object",
        "properties": {name.rstrip("?"): {"type": "string"} for name in names},
        "required": [name for name in names if not name.endswith("?")],
    }
    return Tool(name, description, schema, outputs, Effect(effect))


def listing(name, *fields):
    item = {"type": "object", "properties": {field: {"type": "string"} for field in fields}}
    return {"type": "object", "properties": {name: {"type": "array", "items": item}}}


@pytest.fixture(scope="session")
def hotel():
    return Catalog(
        [
            tool("desk.directory", "Search by surname.", "read", "q", listing("hits", "guest_id")),
            tool("desk.stays", "List visits.", "read", "guest_id", listing("all", "booking_id")),
            tool("desk.cancel_booking", "Cancel a booking.", "destructive", "booking_id"),
            tool("desk.extend_booking", "Add nights to a booking.", "write", "booking_id nights"),
            tool("desk.print_map", "Print a map of the town.", "read"),
            tool("kitchen.order_breakfast", "Order breakfast for a room.", "write", "dishes"),
            tool("kitchen.menu", "Show today's dinner menu.", "read"),
            tool("kitchen.wine_cellar", "Count the wine bottles in stock.", "read"),
            tool("garage.charge_car", "Start charging an electric car.", "write", "bay"),
            tool("garage.call_taxi", "Call a taxi to the entrance.", "write"),
            tool("spa.sauna_temperature", "Get the temperature of the sauna.", "read"),
            tool("spa.opening_hours", "Show when the swimming pool is open.", "read"),
            tool("laundry.describe", "Show one entry.", "read", "garment_id"),
            tool("lockers.describe", "Show one entry.", "read", "parcel_id"),
            tool("office.notify", "Send a note.", "write", "phone text"),
            tool("office.write", "Send a note.", "write", "email text"),
        ]
    )


@pytest.fixture(scope="session")
def lexical(hotel):
    return Router(hotel, encoder=None)


@pytest.fixture(scope="session")
def default(hotel):
    return Router(hotel)


@pytest.fixture(params=["default", "lexical"])
def router(request):
    return request.getfixturevalue(request.param)
