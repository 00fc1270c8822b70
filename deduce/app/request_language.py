"""Picks a request's language from those on offer. No request can name a catalogue's file."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from deduce.app.job_results import Reply
from deduce.errors import DeduceError, OptionError
from deduce.languages.language import Language
from deduce.languages.lookup import code_among

Languages = Mapping[str, Language]
"""The languages on offer, by their codes."""


def language_among(languages: Languages, wanted: str) -> Language:
    return languages[code_among(languages, wanted)]


def in_language(
    language: Language, job: Callable[..., Reply], /, *arguments: object, **options: object
) -> Reply:
    """Runs the job with `language=`, and translates any error that it raises."""
    with language.wording_errors():
        return job(*arguments, language=language, **options)


def worded_for(body: object, languages: Languages, error: DeduceError) -> DeduceError:
    """Translates an error from validating a body into the language that the raw body asks for."""
    wanted = body.get("language", "en") if isinstance(body, dict) else None
    if isinstance(wanted, str):
        with suppress(OptionError):
            return language_among(languages, wanted).in_its_words(error)
    return error
