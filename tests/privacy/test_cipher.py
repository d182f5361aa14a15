import pytest

from privacy.cipher import Cell, DecryptionError, Key

CELL = Cell("tenant", "table", "row", "column")


def test_equal_values_look_different_and_decrypt_alike():
    key = Key.generate()
    first, second = key.encrypt(b"secret", CELL), key.encrypt(b"secret", CELL)
    assert first != second
    assert key.decrypt(first, CELL) == key.decrypt(second, CELL) == b"secret"


@pytest.mark.parametrize("part", Cell._fields)
def test_a_value_moved_to_another_cell_does_not_decrypt(part):
    key = Key.generate()
    with pytest.raises(DecryptionError):
        key.decrypt(key.encrypt(b"secret", CELL), CELL._replace(**{part: "other"}))


def test_any_change_or_cut_is_noticed():
    key = Key.generate()
    stored = key.encrypt(b"secret", CELL)
    for at in range(len(stored)):
        for damaged in (stored[:at], stored[:at] + bytes([stored[at] ^ 1]) + stored[at + 1 :]):
            with pytest.raises(DecryptionError):
                key.decrypt(damaged, CELL)


def test_hashes_depend_on_the_key():
    key = Key.generate()
    assert key.digest("100") == key.digest("100") != Key.generate().digest("100")


def test_a_key_does_not_print_itself():
    assert repr(Key.generate()) == "Key()"
