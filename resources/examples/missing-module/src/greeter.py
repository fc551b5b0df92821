import yaml

GREETINGS = {"en": "Hello", "de": "Hallo"}


def greet(settings: str) -> str:
    return GREETINGS[yaml.safe_load(settings)["language"]]
