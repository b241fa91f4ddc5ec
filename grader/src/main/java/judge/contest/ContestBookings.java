package judge.contest;

import java.util.List;
import judge.contest.rules.Contest;
import judge.contest.store.Contests;
import judge.platform.access.Booking;
import judge.platform.store.Store;

/** Contests, as far as they take problems out of practice. */
public record ContestBookings(Store store, long now) {
    /** Those that another judge has run take none. */
    public List<Booking> of(List<Contest> contests) {
        return contests.stream()
                .filter(contest -> !contest.isImported())
                .map(this::of)
                .toList();
    }

    public List<Booking> all() {
        return of(new Contests(store).all());
    }

    public Booking of(Contest contest) {
        return new Booking(
                contest.isSitting() ? Booking.Kind.SAT_AGAIN : contest.isSolo() ? Booking.Kind.SOLO : Booking.Kind.ROOM,
                contest.id(),
                contest.name(),
                switch (contest.phase(now)) {
                    case WAITING -> Booking.Stage.COMING;
                    case RUNNING, ENDED -> Booking.Stage.ON;
                    case FINISHED -> Booking.Stage.OVER;
                },
                contest.sitterId(),
                () -> new Contests(store)
                        .tasks(contest.id()).stream().map(this::of).toList());
    }

    public Booking.Item of(Contests.Task task) {
        return new Booking.Item(
                task.slug(),
                !task.ownFolder().isEmpty(),
                () -> store.bundles().get(task.bundle()).problem());
    }
}
