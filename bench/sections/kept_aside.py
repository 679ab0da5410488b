"""The third of the outside code that nobody tunes to. It is measured as the rest is."""

from measuring.outside_code import KEPT_ASIDE
from measuring.section import Section
from sections.outside import measure

SECTION = Section(list(KEPT_ASIDE), ["cmsis/mult_q31"], measure)
