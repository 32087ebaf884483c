"""simcord's preview, made fit to play in: it follows the bot, and takes commands as typed."""

import json
from collections.abc import Awaitable, Callable, Sequence
from html import escape
from importlib.resources import files
from typing import Any

import simcord
from aiohttp import web
from discord import Asset, PartialEmoji
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from catalogue import DEFAULT_LANGUAGE, LANGUAGES, translate
from cli.demo.locales import locale_of
from cogs import deck
from cogs.client import Crazy8Bot

# Replacements in the preview's own files. What `static/` has under the same name is appended.
PATCHES: dict[str, dict[str, str]] = {
    "commands.js": {
        # Enter and the arrow send a command that has been typed out.
        "  function intercept(event) { return handleKey(event); }": """
          function sendTyped() {
            const typed = !draft && readCommand(catalog?.entries || [], input.value);
            if (!typed) return false;
            select(typed.entry);
            for (const [name, value] of typed.values) {
              drafts.add(name);
              drafts.value(name, value);
            }
            validateAndRun();
            return true;
          }
          function intercept(event) {
            const enter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
            return (enter && sendTyped()) || handleKey(event);
          }
          form.addEventListener("submit", (event) => {
            if (sendTyped()) { event.preventDefault(); event.stopImmediatePropagation(); }
          }, true);""",
        # Lists of options and choices do not open unasked, for Enter would pick and never send.
        "if (currentDraft().openOptionsOnRender)": "if (false)",
        "renderCompose({ focus: Boolean(next) });": "renderCompose({ focus: true });",
        # The keyboard stays in the message box after a command.
        'input.value = "";': 'input.value = ""; input.focus();',
    },
    "select-drafts.js": {
        # A dropdown forgets its last choice, so the same suit can be named for a later eight.
        "    state.snapshot = snapshot;": """
          state.snapshot = snapshot;
          if (!state.dropdown) for (const map of [state.drafts, state.selectDrafts,
            state.selectValidationRevisions, state.pendingSelectValidations]) map.clear();""",
        # Opening one redraws the page, which may push it out of view for an instant.
        "cancelDropdown(wrap.dataset.controlKey);": "/* it stays open */",
        "&& changed) dispatch": "&& (changed || !dropdown.multi)) dispatch",
    },
    "presentation.js": {
        # Dates are in the viewer's language and the browser's time zone, as in Discord.
        "configured.locale || state.profile.locale": """
          JSON.parse(localStorage.locales ?? "{}")[snapshot?.viewerId]""",
        "configured.timezone || state.profile.timezone": """
          Intl.DateTimeFormat().resolvedOptions().timeZone""",
    },
    "text.js": {
        "  parent.append(time);": """
          if (style === "R") startCountdown(time, options.locale);
          parent.append(time);""",
    },
    "transport.js": {
        ": capability,": ': capability, "X-Demo-Locales": localStorage.locales ?? "{}",',
    },
    "workbench.js": {
        'ui.viewer.value = snapshot.viewerId || "";': """
          ui.viewer.value = snapshot.viewerId || "";
          showLanguage();""",
    },
    "timeline.js": {
        # A change of language redraws the dates.
        "${fingerprint(message)}": "${state.profile.locale}${fingerprint(message)}",
        # The newest message keeps its bottom edge in view as it grows and shrinks, as in Discord.
        "    if ((snapshot.history?.hasAfter ||": """
          if (hasNewTail || state.scrollIntent?.targetId === ids.at(-1)) {
            state.scrollIntent = { policy: "bottom" };
            reconcileScrollIntent();
          }
          if ((snapshot.history?.hasAfter ||""",
        # Only scrolling up lets go of the bottom, and not a message that grows in the meantime.
        "ui.timeline.scrollTop = ui.timeline.scrollHeight - ui.timeline.clientHeight;": """
          ui.timeline.scrollTop = ui.timeline.scrollHeight;
          state.heldAt = ui.timeline.scrollTop;""",
        "    const anchor = elements.find(": """
          if (state.scrollIntent?.policy === "bottom" && ui.timeline.scrollTop >= state.heldAt)
            return state.scrollIntent;
          const anchor = elements.find(""",
    },
}


class LivePage(Preview):
    def __init__(
        self,
        env: simcord.Env,
        channel: simcord.ChannelHandle,
        players: Sequence[simcord.MemberActor],
        port: int = 0,
        set_locale: Callable[[int, str], Awaitable[None]] | None = None,
    ) -> None:
        """`set_locale` is told, at each request, the language picked for each viewer's id."""
        assert isinstance(env.bot, Crazy8Bot)
        super().__init__(
            env,
            channel,
            tuple(players),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=_deck_assets(env.bot),
            port=port,
        )
        self._server = _PatchedServer(self, port)
        self.set_locale = set_locale
        self._shown: dict[str, int] = {}  # by page: how much had happened when it was last drawn

    def _publish(self, page: _Page, **reason: Any) -> None:
        self._shown[page.id] = len(self.env.backend.transcript)
        self._advance_presentation_time()
        super()._publish(page, **reason)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """The browser asks twice a second, but simcord redraws only after a click."""
        if self._active_action is None and self._shown[page.id] < len(self.env.backend.transcript):
            page.revision -= 1  # under a new number, a click that is on its way would be refused
            self._publish(page, reason="refresh")
        return super()._page_payload(page)

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """simcord would start a process to vet a card, and refuse one covered a moment ago."""
        record = self._get_page(context_id).assets.get(asset_id)
        blob = self._blobs.get(record.digest or "") if record else None
        if record and blob and blob.data in deck.pngs().values():
            return "image/png", blob.data, record.filename
        return await super()._prepare_asset(context_id, asset_id, **how)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """A reload opens on the newest message."""
        newest = self._initial_target(self.viewers[0], self.channel.id)
        return super()._open_page(viewer_id, target_id or newest)


class _PatchedServer(PreviewServer):
    preview: LivePage

    async def _state(self, request: web.Request) -> Any:
        await self._note_locales(request)
        return await super()._state(request)

    async def _action(self, request: web.Request) -> Any:
        await self._note_locales(request)
        return await super()._action(request)

    async def _note_locales(self, request: web.Request) -> None:
        if self.preview.set_locale and self._authorized(request):
            for viewer, locale in json.loads(request.headers.get("X-Demo-Locales", "{}")).items():
                await self.preview.set_locale(int(viewer), locale)

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        name = request.path.removeprefix("/")
        if not name:
            before = '<button id="refresh"'
            response.text = (response.text or "").replace(before, _language_picker() + before)
        for old, new in PATCHES.get(name, {}).items():
            response.text = (response.text or "").replace(old, new)
        if (addition := files("cli.demo") / "static" / name).is_file():
            response.text = (response.text or "") + addition.read_text("utf-8")
        return response


def _language_picker() -> str:
    options = "".join(
        f'<option value="{locale_of(each)}">{escape(translate(each, "language-name"))}</option>'
        for each in sorted(LANGUAGES, key=lambda each: each != DEFAULT_LANGUAGE)
    )
    select = f'<select id="language-picker" aria-label="Language">{options}</select>'
    return f'<label class="viewer-control">🌐{select}</label>'


def _deck_assets(bot: Crazy8Bot) -> dict[str, tuple[str, bytes]]:
    """simcord keeps no uploads. It seeks thumbnails at Discord's address, and emojis at its own."""
    return {
        PartialEmoji.from_str(emoji).url.replace(Asset.BASE, base): (
            f"{deck.KEYS[picture]}.png",
            deck.pngs()[picture],
        )
        for picture, emoji in bot.deck.art.items()
        for base in (Asset.BASE, CDN_BASE)
    }
