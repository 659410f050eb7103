"""Questions of the game that have no rules here."""

import re

from pyasl.engine.decision import Decision, Doubt
from pyasl.engine.scene import Scene
from pyasl.language.questions import Question, Unruled


def rule(scene: Scene, question: Question) -> Decision:
    """Return that the question is not covered, with the rule that it would take."""
    kind = re.sub(r"(?<=.)(?=[A-Z])", "_", type(question).__name__).lower()
    action = question.action if isinstance(question, Unruled) else kind
    return scene.decide([("unruled_action", action)], (), lambda _: Doubt(["all"]))
