from random import Random

from tools.benchmarks.footprint import echo_size, play_and_review, resident, tree_sizes


async def test_a_review_arrives_with_its_chart_and_its_worker_is_counted(bot, ann):
    await play_and_review(ann, Random(1))
    own, *others = sizes = tree_sizes(bot)
    assert others
    assert resident(sizes) > own.resident > own.private > 0


async def test_the_baseline_starts(discord, tmp_path):
    assert await echo_size(discord, tmp_path) > 10
