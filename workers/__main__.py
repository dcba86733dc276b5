"""The embedded worker's process; `tensaku worker` starts a separate one."""

from app.jobs.children import join_parent
from app.store.store import Store
from workers.worker import Worker

with Store(join_parent()) as store:
    Worker(store).run()
