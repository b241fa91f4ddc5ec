package judge.library.suites;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.model.Comparison;
import judge.engine.model.Notation;
import judge.engine.model.Value;
import judge.engine.model.ValueType;

/**
 * Weighs a suite's stated answers, its oracle and its solutions against each other. A test is kept only if two of them
 * vouch for its answer and none disputes it. One that disputes most of what the others agree on is itself left out.
 */
final class Agreement {
    private final List<Manifest.Test> tests;
    private final Comparison comparison;
    private final Oracle oracle;
    private final List<Witness> witnesses;
    private final List<String> notes = new ArrayList<>();
    private final Map<Integer, Value> kept = new TreeMap<>();
    private final Map<Integer, Value> unconfirmed = new TreeMap<>();
    private final boolean isProvisional;
    private final boolean oracleCounts;
    private final boolean several;
    private final boolean oracleDecides;

    Agreement(
            List<Manifest.Test> tests,
            Comparison comparison,
            Oracle oracle,
            List<Witness> compiled,
            ValueType answerType,
            boolean isProvisional) {
        this.isProvisional = isProvisional;
        this.tests = tests;
        this.comparison = comparison;
        this.oracle = oracle;
        this.witnesses = new ArrayList<>(compiled);
        this.oracleCounts = !rejectsWhatIsStated();
        boolean mayHaveSeveral = answerType.innermost().kind() != ValueType.Kind.BOOLEAN
                && answerType.innermost().kind() != ValueType.Kind.DOUBLE;
        this.several = mayHaveSeveral && places().anyMatch(this::hasSeveralAnswers);
        this.oracleDecides = mayHaveSeveral && isDiscerning(answerType);
        if (!oracleCounts && !oracleDecides) {
            notes.add("The oracle is left out: it rejects most answers that the tests state and a solution gives.");
        }
        leaveOutUnsound();
        for (int test = 0; test < tests.size(); test++) {
            weigh(test);
        }
    }

    /** The expected answers, by the tests' places. */
    Map<Integer, Value> kept() {
        return kept;
    }

    /** Those that nothing disputes, and that code which must not run yet might vouch for. */
    Map<Integer, Value> unconfirmed() {
        return unconfirmed;
    }

    /** The solutions that are right on every test that is kept. */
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

    private IntStream places() {
        return IntStream.range(0, tests.size());
    }

    private List<Value> answers(int test) {
        return witnesses.stream()
                .flatMap(witness -> witness.answer(test).stream())
                .toList();
    }

    private long votes(int test, Value answer) {
        return answers(test).stream()
                .filter(other -> comparison.matches(answer, other))
                .count();
    }

    /** The stated answer, in the reading that most solutions give; or else what most of them give. */
    private Optional<Value> likeliest(int test) {
        List<Value> stated = tests.get(test).stated();
        return (stated.isEmpty() ? answers(test) : stated)
                .stream().reduce((best, next) -> votes(test, next) > votes(test, best) ? next : best);
    }

    private Oracle.Opinion opinion(int test, Value answer) {
        return oracle.on(tests.get(test).input(), answer);
    }

    private boolean rejectsWhatIsStated() {
        int[] confirmed = places().filter(test -> !tests.get(test).stated().isEmpty()
                        && votes(test, likeliest(test).orElseThrow()) > 0)
                .toArray();
        long rejected = IntStream.of(confirmed)
                .filter(test -> opinion(test, likeliest(test).orElseThrow()) == Oracle.Opinion.WRONG)
                .count();
        return rejected >= 3 && 2 * rejected > confirmed.length;
    }

    /** Whether the solutions, or the test itself, have two answers that the oracle takes. */
    private boolean hasSeveralAnswers(int test) {
        Value best = likeliest(test).orElse(null);
        return best != null
                && answers(test).stream()
                        .anyMatch(other -> !comparison.matches(best, other)
                                && opinion(test, other) == Oracle.Opinion.RIGHT
                                && opinion(test, best) == Oracle.Opinion.RIGHT);
    }

    /**
     * Tries the oracle on other tests' answers, since some take anything, and some look only at small inputs. Where the
     * solutions show that there are several right answers, some of those will be right too.
     */
    private boolean isDiscerning(ValueType answerType) {
        List<Value> all =
                places().mapToObj(this::likeliest).flatMap(Optional::stream).toList();
        int tried = 0;
        int fooled = 0;
        for (int test = 0; test < tests.size(); test++) {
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
                    : Stream.concat(all.stream().skip(test + 1L), all.stream())
                            .filter(other -> !comparison.matches(best, other))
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

    private boolean isRight(Witness witness, int test) {
        Value best = likeliest(test).orElse(null);
        return best != null
                && witness.answer(test)
                        .filter(answer -> comparison.matches(best, answer)
                                || (oracleDecides && opinion(test, answer) == Oracle.Opinion.RIGHT))
                        .isPresent();
    }

    private void leaveOutUnsound() {
        List<Witness> unsound = new ArrayList<>();
        for (Witness witness : witnesses) {
            int[] alone = places().filter(test ->
                            !isRight(witness, test) && witnesses.stream().anyMatch(other -> isRight(other, test)))
                    .toArray();
            if (3 * alone.length > tests.size() && unsound.size() + 1 < witnesses.size()) {
                unsound.add(witness);
                notes.add("The " + witness.language().title() + " solution is left out: it differs on "
                        + Notation.count(alone.length, "test") + ". On "
                        + tests.get(alone[0]).name() + ", " + witness.account(alone[0]) + ", and not "
                        + Notation.brief(likeliest(alone[0]).orElseThrow()) + ".");
            }
        }
        witnesses.removeAll(unsound);
    }

    private void weigh(int test) {
        Value best = likeliest(test).orElse(null);
        Oracle.Opinion opinion = best == null || !oracleCounts ? Oracle.Opinion.NONE : opinion(test, best);
        boolean isStated = !tests.get(test).stated().isEmpty();
        boolean undisputed =
                opinion != Oracle.Opinion.WRONG && witnesses.stream().allMatch(witness -> isRight(witness, test));
        boolean needsOracle = several && oracleDecides && oracleCounts;
        boolean seconded = opinion == Oracle.Opinion.RIGHT || (!needsOracle && (isStated || witnesses.size() > 1));
        if (best != null && undisputed && (seconded || isProvisional)) {
            (seconded ? kept : unconfirmed).put(test, best);
            return;
        }
        List<String> accounts =
                new ArrayList<>(isStated ? List.of("it states " + Notation.brief(requireNonNull(best))) : List.of());
        witnesses.forEach(witness -> accounts.add(witness.account(test)));
        if (opinion == Oracle.Opinion.WRONG) {
            accounts.add("the oracle rejects " + Notation.brief(requireNonNull(best)));
        } else if (undisputed) {
            accounts.add("the oracle cannot confirm it");
        }
        notes.add(tests.get(test).name() + ": " + String.join("; ", accounts));
    }
}
