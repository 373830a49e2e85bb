import os
import stat

import pytest

from braitenberg.vehicles import InputError, load_vehicle, save_vehicle
from tests.support.builders import vehicle


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "a.vehicle.json"
    path.write_text("old")

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="no space left on device"):
        save_vehicle(vehicle({}), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and permissions")
def test_saving_follows_a_link_and_keeps_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    save_vehicle(vehicle({}, name="New"), link)
    assert link.is_symlink()
    assert (load_vehicle(real).name, stat.S_IMODE(real.stat().st_mode)) == ("New", 0o640)
