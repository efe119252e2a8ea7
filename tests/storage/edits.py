"""Ways into a save's JSON, for tests that spoil one."""


def entity_with(save, kind):
    return next(
        held for held in save["state"]["entities"].values() if any(each["type"] == kind for each in held)
    )


def component(save, kind):
    return next(each for each in entity_with(save, kind) if each["type"] == kind)


def drop(save, kind):
    for entity in save["state"]["entities"].values():
        entity[:] = [each for each in entity if each["type"] != kind]
