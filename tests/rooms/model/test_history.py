from msgspec import Raw, json

from app.rooms.model.history import Log, LogLine


def test_the_log_reads_back_as_it_was_written_at_every_length():
    log, written = Log(), []
    for seq in range(50):
        line = LogLine(seq, seq % 4 or None, Raw(json.encode([{"name": f"Héloïse {seq}"}])))
        log.append(line)
        written.append(line)

        assert json.encode(list(log)) == json.encode(written)


def test_the_log_reads_from_any_of_its_lines_and_otherwise_whole():
    log, seqs = Log(), list(range(3, 120, 3))
    for seq in seqs:
        log.append(LogLine(seq, None, Raw(b"[]")))

    for seq in range(125):
        expected = seqs[seqs.index(seq) :] if seq in seqs else seqs
        assert [line.seq for line in log.since(seq)] == expected
