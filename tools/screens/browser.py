"""Looking at the simulated Discord through a real browser."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Page, async_playwright

PHONE = 390  # points wide


@asynccontextmanager
async def browser_page(width: int, height: int) -> AsyncIterator[Page]:
    """In the system's Chromium if there is one, or else in Playwright's own."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path)
        yield await browser.new_page(
            viewport={"width": width, "height": height},
            device_scale_factor=2,
            timezone_id="UTC",
            bypass_csp=True,
        )
        await browser.close()


async def visit(page: Page, url: str) -> None:
    await page.goto(url)
    await page.wait_for_function("() => window.simcordPreview?.ready")
