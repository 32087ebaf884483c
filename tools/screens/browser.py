"""Looking at the simulated Discord through a real browser."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Page, async_playwright

PHONE, DESKTOP = 390, 1280

# The preview has only a dark theme. These are the nearest colours of Discord's light one.
LIGHT_THEME = """
:root { color-scheme: light; --discord-bg: #fff; --discord-text: #2e3035;
  --discord-subtle: #5c5e66; --discord-muted: #5c5e66; --component-surface: #f6f6f7;
  --component-border: #dcdde0; --button-alt: #e3e4e7; --code-surface: #ebebf3;
  --code-text: #2e3035; --input-surface: #fff; --discord-control: #fff; }
.channel-layout, .channel-timeline, .channel-message { background: #fff !important; }
.channel-message, .message-author, .message-content, .text-display, .button-style-2, .select-trigger
  { color: #2e3035 !important; }
[class*=mention] { color: #4752c4 !important; }
"""


@asynccontextmanager
async def browser_page(width: int, height: int) -> AsyncIterator[Page]:
    """In the system's Chromium if there is one, or else in Playwright's own."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path)
        yield await browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=2, bypass_csp=True
        )
        await browser.close()


async def visit(page: Page, url: str) -> None:
    await page.goto(url)
    await page.wait_for_function("() => window.simcordPreview?.ready")
