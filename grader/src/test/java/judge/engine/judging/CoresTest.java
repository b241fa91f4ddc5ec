package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import judge.Fixtures;
import judge.engine.language.Outcome;
import org.junit.jupiter.api.Test;

class CoresTest {
    private final Cores cores = new Cores(2);
    private final AtomicInteger toldSlow = new AtomicInteger();

    private Cores.Turn having(long seconds) {
        Cores.Turn turn = cores.turn(toldSlow::incrementAndGet);
        turn.spend(new Outcome.Usage(seconds * 1_000_000_000, 0, "", 0, false, 0));
        return turn;
    }

    private Cores.Turn running(long seconds) {
        Cores.Turn turn = having(seconds);
        assertThat(turn.take()).isTrue();
        return turn;
    }

    private static Thread waiting(Cores.Turn turn) {
        Thread thread = new Thread(turn::take);
        thread.setDaemon(true);
        thread.start();
        Fixtures.eventually("it waits", () -> thread.getState() == Thread.State.WAITING);
        return thread;
    }

    @Test
    void newWorkStartsAtOnceAndAllSlowWorkButOneGivesWay() {
        Cores.Turn first = running(5);
        Cores.Turn second = running(5);
        assertThat(first.mustGiveWay()).isFalse();
        Cores.Turn quick = running(0);
        running(0);
        assertThat(quick.mustGiveWay()).isFalse();
        assertThat(first.mustGiveWay()).isTrue();
        first.giveBack();
        assertThat(second.mustGiveWay()).isFalse();
    }

    @Test
    void aCaseThatOutlastsItsFirstTurnStopsOnlyIfSlowWorkHasEveryCore() {
        running(5);
        assertThat(running(0).goesOn(2 * Cores.FIRST_TURN_NANOS, 0, true)).isTrue();
        Cores.Turn third = running(0);
        assertThat(third.goesOn(Cores.FIRST_TURN_NANOS / 2, 0, true)).isTrue();
        assertThat(third.goesOn(2 * Cores.FIRST_TURN_NANOS, 0, true)).isFalse();
    }

    @Test
    void aLentCoreIsTakenBack() {
        Cores.Turn spread = running(5);
        assertThat(spread.takeSpare()).isTrue();
        assertThat(spread.takeSpare()).isFalse();
        assertThat(spread.goesOn(0, 0, false)).isTrue();
        running(0);
        assertThat(spread.goesOn(0, 0, false)).isFalse();
        assertThat(spread.goesOn(0, 0, true)).isTrue();
    }

    @Test
    void ofTheSlowOnesThatWaitTheOneThatHasHadLeastGoesFirst() {
        Cores.Turn leaving = running(60);
        running(60);
        Thread older = waiting(having(60));
        Thread lighter = waiting(having(2));
        assertThat(leaving.mustGiveWay()).isTrue();
        leaving.giveBack();
        Fixtures.eventually("the lighter one runs", () -> !lighter.isAlive());
        assertThat(older.isAlive()).isTrue();
    }

    @Test
    void sleepingEndsATurnToo() {
        Cores.Turn sleeper = running(0);
        sleeper.goesOn(0, 40_000_000, true);
        assertThat(toldSlow).hasValue(0);
        sleeper.goesOn(0, 400_000_000, true);
        assertThat(toldSlow).hasValue(1);
    }
}
