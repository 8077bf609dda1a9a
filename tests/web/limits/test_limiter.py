import pytest

from app.refusals import Refusal
from app.web.limits import rates
from app.web.limits.limiter import Client, Limiter, counted_as
from app.web.limits.rates import Bucket, Buckets, Rate

RATE = Rate("things", per_second=2, burst=3)


def taken(bucket, now):
    for count in range(100):
        try:
            bucket.take(now)
        except Refusal:
            return count
    return None


def test_a_bucket_gives_a_burst_then_refills_at_its_rate_up_to_a_burst():
    bucket = Bucket(RATE)

    assert [taken(bucket, now) for now in (100, 100.4, 101, 500)] == [3, 0, 2, 3]


def test_a_debt_is_waited_off_and_the_refusal_says_for_how_long():
    bucket = Bucket(RATE)
    bucket.charge(100, tokens=22)

    with pytest.raises(Refusal) as refusal:
        bucket.take(100)

    assert refusal.value.details == {"retry_after": 10}
    assert taken(bucket, 110) == 1


def test_visitors_who_have_left_are_forgotten_but_not_one_in_debt():
    buckets = Buckets(RATE)
    buckets["greedy"].charge(1e12, 1)

    for number in range(10_000):
        buckets[str(number)].take(0)

    assert len(buckets) < 1100
    assert "greedy" in buckets


def test_the_addresses_of_one_ipv6_network_count_as_one():
    assert counted_as("2001:db8::1") == counted_as("2001:db8::2") != counted_as("2001:db8:0:1::1")
    assert counted_as("::ffff:203.0.113.1") == "203.0.113.1"


def test_large_uploads_share_one_bound_which_spares_small_bodies():
    client = Client(Limiter(enabled=False), "")

    with client.uploading() as first, client.uploading() as second:
        first(rates.BYTES_IN_UPLOAD)
        second(rates.SMALL_BODY)
        with pytest.raises(Refusal, match="uploads"):
            second(rates.SMALL_BODY + 1)
    with client.uploading() as later:
        later(rates.BYTES_IN_UPLOAD)
