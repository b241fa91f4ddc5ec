package judge.library.build;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.model.Notation;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.library.imports.StatedTest;

/**
 * Weighs the stated answers, a suite's oracle and the solutions against each other. A test is kept only if two of them vouch for
 * its answer and none disputes it. One that disputes much of what the others agree on is itself left out.
 */
final class Agreement {
    private final List<StatedTest> tests;
    private final Sameness sameness;
    private final Oracle oracle;
    private final List<Witness> witnesses;
    private final List<String> notes = new ArrayList<>();
    private final IdentityHashMap<StatedTest, Value> kept = new IdentityHashMap<>();
    private final IdentityHashMap<StatedTest, Value> unconfirmed = new IdentityHashMap<>();
    private final IdentityHashMap<StatedTest, Optional<Value>> likeliest = new IdentityHashMap<>();
    private final List<StatedTest> disputed = new ArrayList<>();
    private final boolean isProvisional;
    private final boolean oracleCounts;
    private final boolean several;
    private final boolean oracleDecides;

    /** Whether an answer is as good as the expected one. */
    interface Sameness {
        boolean holds(StatedTest test, Value expected, Value actual);
    }

    /** The first two of {@code compiled} have to answer a test, and the others only must not dispute it. */
    Agreement(
            List<StatedTest> tests,
            Sameness sameness,
            Oracle oracle,
            List<Witness> compiled,
            ValueType answerType,
            boolean isProvisional) {
        this.isProvisional = isProvisional;
        this.tests = tests;
        this.sameness = sameness;
        this.oracle = oracle;
        this.witnesses = new ArrayList<>(compiled);
        this.oracleCounts = !rejectsWhatIsStated();
        boolean mayHaveSeveral = oracle.isThere()
                && answerType.innermost().kind() != ValueType.Kind.BOOLEAN
                && answerType.innermost().kind() != ValueType.Kind.DOUBLE;
        this.several = mayHaveSeveral && tests.stream().anyMatch(this::hasSeveralAnswers);
        this.oracleDecides = mayHaveSeveral && isDiscerning(answerType);
        if (!oracleCounts && !oracleDecides) {
            notes.add("The oracle is left out: it rejects most answers that the tests state and a solution gives.");
        }
        leaveOutUnsound();
        tests.forEach(this::weigh);
    }

    /** The expected answer, unless the test is left out. */
    Optional<Value> kept(StatedTest test) {
        return Optional.ofNullable(kept.get(test));
    }

    /** That of a test which nothing disputes, and which code that must not run yet might vouch for. */
    Optional<Value> unconfirmed(StatedTest test) {
        return Optional.ofNullable(unconfirmed.get(test));
    }

    /** Those on which a solution failed, or gave another answer than the rest. */
    List<StatedTest> disputed() {
        return disputed;
    }

    /** The solutions that are not wrong on any test that is kept. */
    List<Witness> witnesses() {
        return witnesses;
    }

    List<String> notes() {
        return notes;
    }

    /** Whether an answer that does not match is to be put to the oracle. */
    boolean oracleDecides() {
        return oracleDecides;
    }

    private List<Value> answers(StatedTest test) {
        return witnesses.stream()
                .flatMap(witness -> witness.answer(test).stream())
                .toList();
    }

    private boolean same(StatedTest test, Value expected, Value actual) {
        return expected.equals(actual) || sameness.holds(test, expected, actual);
    }

    private long votes(StatedTest test, Value answer) {
        return answers(test).stream().filter(other -> same(test, answer, other)).count();
    }

    /** The stated answer, in the reading that most solutions give; or else what most of them give. */
    private Optional<Value> likeliest(StatedTest test) {
        return likeliest.computeIfAbsent(
                test,
                unused -> (test.stated().isEmpty() ? answers(test) : test.stated())
                        .stream()
                                .distinct()
                                .reduce((best, next) -> votes(test, next) > votes(test, best) ? next : best));
    }

    private Oracle.Opinion opinion(StatedTest test, Value answer) {
        return oracle.isThere() ? oracle.on(test.input(), answer) : Oracle.Opinion.NONE;
    }

    private boolean rejectsWhatIsStated() {
        List<StatedTest> confirmed = tests.stream()
                .filter(test ->
                        !test.stated().isEmpty() && votes(test, likeliest(test).orElseThrow()) > 0)
                .toList();
        long rejected = confirmed.stream()
                .filter(test -> opinion(test, likeliest(test).orElseThrow()) == Oracle.Opinion.WRONG)
                .count();
        return rejected >= 3 && 2 * rejected > confirmed.size();
    }

    /** Whether the solutions, or the test itself, have two answers that the oracle takes. */
    private boolean hasSeveralAnswers(StatedTest test) {
        Value best = likeliest(test).orElse(null);
        return best != null
                && answers(test).stream()
                        .anyMatch(other -> !same(test, best, other)
                                && opinion(test, other) == Oracle.Opinion.RIGHT
                                && opinion(test, best) == Oracle.Opinion.RIGHT);
    }

    /**
     * Tries the oracle on other tests' answers, since some take anything, and some look only at small inputs.
     * Where the solutions show that there are several right answers, some of those will be right too.
     */
    private boolean isDiscerning(ValueType answerType) {
        List<Value> all =
                tests.stream().map(this::likeliest).flatMap(Optional::stream).toList();
        int tried = 0;
        int fooled = 0;
        for (int place = 0; place < tests.size(); place++) {
            StatedTest test = tests.get(place);
            Value best = likeliest(test).orElse(null);
            if (best == null) {
                continue;
            }
            if (opinion(test, best) != Oracle.Opinion.RIGHT) {
                // A number is nearly always the only right one, so only an oracle without any gap is worth asking.
                if (!several && answerType.isInteger() && opinion(test, best) == Oracle.Opinion.NONE) {
                    return false;
                }
                continue;
            }
            Optional<Value> decoy = best instanceof Value.Int number
                    ? Optional.of(new Value.Int(number.value() + 1))
                    : Stream.concat(all.stream().skip(place + 1L), all.stream())
                            .filter(other -> !same(test, best, other))
                            .findFirst();
            if (decoy.isPresent()) {
                tried++;
                fooled += opinion(test, decoy.get()) == Oracle.Opinion.RIGHT ? 1 : 0;
            }
        }
        // A few of the other tests' answers may be right here too, and more where an input has several.
        return tried >= (oracleCounts ? 1 : 3)
                && (several ? 2 * fooled <= tried : answerType.isInteger() ? fooled == 0 : 5 * fooled <= tried);
    }

    private boolean isRight(Witness witness, StatedTest test) {
        Value best = likeliest(test).orElse(null);
        return best != null
                && witness.answer(test)
                        .filter(answer -> same(test, best, answer)
                                || (oracleDecides && opinion(test, answer) == Oracle.Opinion.RIGHT))
                        .isPresent();
    }

    private void leaveOutUnsound() {
        List<Witness> unsound = new ArrayList<>();
        for (Witness witness : witnesses) {
            List<StatedTest> alone = tests.stream()
                    .filter(test -> !witness.abstains(test)
                            && !witness.overflows(test)
                            && !isRight(witness, test)
                            && witnesses.stream().anyMatch(other -> isRight(other, test)))
                    .toList();
            if (3 * alone.size() > tests.size() && unsound.size() + 1 < witnesses.size()) {
                unsound.add(witness);
                notes.add("The " + witness.title() + " solution is left out: it differs on "
                        + Notation.count(alone.size(), "test") + ". On "
                        + alone.get(0).name() + ", " + witness.account(alone.get(0)) + ", and not "
                        + Notation.brief(likeliest(alone.get(0)).orElseThrow()) + ".");
            }
        }
        witnesses.removeAll(unsound);
        likeliest.clear();
    }

    private void weigh(StatedTest test) {
        Value best = likeliest(test).orElse(null);
        boolean isStated = !test.stated().isEmpty();
        List<Witness> speaking =
                witnesses.stream().filter(witness -> !witness.abstains(test)).toList();
        // An oracle is one opinion among the others, and some are wrong.
        boolean outvotesOracle = best != null && isStated && votes(test, best) > 1;
        Oracle.Opinion opinion = best == null || !oracleCounts ? Oracle.Opinion.NONE : opinion(test, best);
        boolean undisputed = (opinion != Oracle.Opinion.WRONG || outvotesOracle)
                && speaking.stream().allMatch(witness -> isRight(witness, test));
        boolean isAnswered = speaking.containsAll(witnesses.subList(0, Math.min(2, witnesses.size())));
        boolean needsOracle = several && oracleDecides && oracleCounts;
        boolean seconded = opinion == Oracle.Opinion.RIGHT
                || (!needsOracle
                        && (isStated
                                || speaking.stream()
                                                .map(Witness::language)
                                                .distinct()
                                                .count()
                                        > 1));
        if (best != null && undisputed && isAnswered && (seconded || isProvisional)) {
            (seconded ? kept : unconfirmed).put(test, best);
            return;
        }
        List<String> accounts =
                new ArrayList<>(isStated ? List.of("it states " + Notation.brief(requireNonNull(best))) : List.of());
        witnesses.forEach(witness -> accounts.add(witness.account(test)));
        if (opinion == Oracle.Opinion.WRONG) {
            accounts.add("the oracle rejects " + Notation.brief(requireNonNull(best)));
        } else if (undisputed && isAnswered) {
            accounts.add("nothing confirms it");
        }
        if (!undisputed) {
            disputed.add(test);
        }
        notes.add(test.name() + ": " + String.join("; ", accounts));
    }
}
