package judge.contest.rules;

import judge.engine.model.Coded;
import judge.engine.model.Refusal;
import judge.engine.model.text.Times;
import org.jspecify.annotations.Nullable;

/**
 * A contest and its clock. The clock is a stored instant and a length, so a restart cannot move it.
 *
 * @param joinCode empty unless teams join by code
 * @param startsAt in epoch milliseconds; null until the host starts it
 * @param revision rises with every change to the contest, its teams, submissions or verdicts
 * @param sitterId the account that sits it alone; 0 for a room
 * @param originId the finished contest that it repeats; 0 for none
 */
public record Contest(
        long id,
        String name,
        ContestFormat format,
        Admission admission,
        String joinCode,
        @Nullable Long startsAt,
        Reveal reveal,
        long revision,
        long sitterId,
        long originId) {

    public enum Admission {
        SOLO,
        CODE,
        ROSTER,
        /** Nobody's: another judge has run it. */
        IMPORTED
    }

    public enum Reveal {
        NOT_BEGUN,
        UNDER_WAY,
        DONE
    }

    public enum Phase implements Coded {
        WAITING,
        RUNNING,
        /** Over, with the board still frozen. */
        ENDED,
        FINISHED
    }

    public boolean isSolo() {
        return admission == Admission.SOLO;
    }

    public boolean isImported() {
        return admission == Admission.IMPORTED;
    }

    /** Whether it is a past contest that is sat again. */
    public boolean isSitting() {
        return originId != 0;
    }

    /** Whether someone other than this account sits it alone. */
    public boolean isAnothers(long account) {
        return isSolo() && sitterId != account;
    }

    /** Negative before the start. */
    public long elapsed(long now) {
        return startsAt == null ? -1 : now - startsAt;
    }

    public boolean isOver(long now) {
        return elapsed(now) >= format.durationMillis();
    }

    public Phase phase(long now) {
        if (!isOver(now)) {
            return elapsed(now) < 0 ? Phase.WAITING : Phase.RUNNING;
        }
        return format.freezeMillis() > 0 && reveal != Reveal.DONE ? Phase.ENDED : Phase.FINISHED;
    }

    /** Whether answers must be kept from the contestants. Until the reveal, the host may still extend it. */
    public boolean isLive(long now) {
        return phase(now) == Phase.RUNNING || phase(now) == Phase.ENDED;
    }

    public boolean isFrozen(long now) {
        return isLive(now) && elapsed(now) >= format.freezesAt();
    }

    public Contest started(long now, long delay) {
        if (phase(now) != Phase.WAITING) {
            throw new Refusal(name + " has already started.");
        }
        return new Contest(id, name, format, admission, joinCode, now + delay, reveal, revision, sitterId, originId);
    }

    /** A finished contest has given away its editorials and hidden cases. */
    public boolean isExtensible(long now) {
        return !isSitting() && reveal == Reveal.NOT_BEGUN && phase(now) != Phase.FINISHED;
    }

    /** A freeze that has not begun moves with the end. One that has begun stays, or it would give verdicts away. */
    public Contest extended(long now, long extra) {
        requireOwnClock();
        if (!isExtensible(now)) {
            throw new Refusal(
                    "The results of " + name + " have been shown, so it cannot be extended. Make a new contest.");
        }
        long duration = format.durationMillis() + extra;
        if (extra <= 0 || duration > Times.LONGEST_CONTEST) {
            throw new Refusal("An extension must be longer than 0, and a contest lasts 30 days at most.");
        }
        if (elapsed(now) >= duration) {
            throw new Refusal(name + " ended " + Times.clock(elapsed(now) - format.durationMillis())
                    + " ago. Extend it by more than that.");
        }
        return with(format.lasting(duration, format.freezeMillis() + (isFrozen(now) ? extra : 0)));
    }

    private void requireOwnClock() {
        if (isSitting()) {
            throw new Refusal(name + " is a past contest sat again, and keeps that one's time.");
        }
    }

    public Contest frozenFrom(long now) {
        requireOwnClock();
        requireRunning(now);
        return isFrozen(now)
                ? this
                : with(format.lasting(format.durationMillis(), format.durationMillis() - elapsed(now)));
    }

    /** Whatever was received up to and including {@code now} still counts. */
    public Contest endedAt(long now) {
        requireRunning(now);
        long duration = elapsed(now) + 1;
        return with(format.lasting(duration, isFrozen(now) ? duration - format.freezesAt() : 0));
    }

    public void requireRunning(long now) {
        if (phase(now) != Phase.RUNNING) {
            throw new Refusal(name + (phase(now) == Phase.WAITING ? " has not started yet." : " is over."));
        }
    }

    public Contest with(Reveal changed) {
        return new Contest(id, name, format, admission, joinCode, startsAt, changed, revision, sitterId, originId);
    }

    private Contest with(ContestFormat changed) {
        return new Contest(id, name, changed, admission, joinCode, startsAt, reveal, revision, sitterId, originId);
    }

    /** How it stands, in a few words. */
    public String status(long now) {
        return switch (phase(now)) {
            case WAITING -> startsAt == null ? "Not started" : "Starting soon";
            case RUNNING -> isFrozen(now) ? "Running, scoreboard frozen" : "Running";
            case ENDED -> "Over, results to come";
            case FINISHED -> "Finished";
        };
    }
}
