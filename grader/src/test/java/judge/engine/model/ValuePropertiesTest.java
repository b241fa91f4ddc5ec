package judge.engine.model;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import judge.Fixtures;
import judge.engine.files.Json;
import judge.engine.worker.Wire;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

@PropertyDefaults(tries = 300)
class ValuePropertiesTest {
    @Provide
    Arbitrary<Value> values() {
        Arbitrary<Value> leaves = Arbitraries.<Object>oneOf(
                        Arbitraries.longs(),
                        Arbitraries.doubles(),
                        Arbitraries.strings().ofMaxLength(5),
                        Arbitraries.of(true, false))
                .injectNull(0.1)
                .map(Value::of);
        return Arbitraries.recursive(
                () -> leaves, inner -> inner.list().ofMaxSize(4).map(Value::of), 0, 3);
    }

    @Property(seed = "1")
    void aValueCrossesTheWireUnchanged(@ForAll("values") Value value) throws IOException {
        byte[] bytes = Wire.encode(Value.list(value).plain());
        assertThat(Value.of(Wire.read(new ByteArrayInputStream(bytes), bytes.length))
                        .at(0))
                .isEqualTo(value);
    }

    @Property(seed = "2")
    void aDamagedMessageIsReadOrRefusedButNeverCrashesTheJudge(@ForAll("values") Value value, @ForAll Random random) {
        byte[] bytes = Wire.encode(Value.list(value).plain());
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        Throwable thrown = org.assertj.core.api.Assertions.catchThrowable(
                () -> Wire.read(new ByteArrayInputStream(bytes), 1 << 16));
        assertThat(thrown == null || thrown instanceof IOException)
                .as("%s", thrown)
                .isTrue();
    }

    @Property(seed = "3")
    void textAndDoublesReadBackFromTheirNotation(@ForAll String text, @ForAll long bits) {
        assertThat(Json.parse(Value.of(text).notation(), "").text()).isEqualTo(text);
        double real = Double.isFinite(Double.longBitsToDouble(bits)) ? Double.longBitsToDouble(bits) : 0.1;
        assertThat(Json.parse(Value.of(real).notation(), "").real() == real).isTrue();
    }

    @Property(seed = "4")
    void anyOrderAcceptsEveryShuffleAndNothingLonger(@ForAll List<Integer> items, @ForAll Random random) {
        Comparison anyOrder = new Comparison(1, 0);
        List<Integer> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        assertThat(anyOrder.matches(Value.of(items), Value.of(shuffled))).isTrue();
        assertThat(Comparison.EXACT.matches(Value.of(items), Value.of(shuffled)))
                .isEqualTo(items.equals(shuffled));
        shuffled.add(items.isEmpty() ? 0 : items.get(0));
        assertThat(anyOrder.matches(Value.of(items), Value.of(shuffled))).isFalse();
    }

    @Property(seed = "5")
    void cleaningNeverMovesALine(@ForAll List<Boolean> fences, @ForAll LanguageId language, @ForAll Random random) {
        List<String> scraps = List.of("\"open", "'''", "/* x", "\u00A0\u200B", "R\"(", "# \\", "x = 1");
        String text = fences.stream()
                .map(fence -> fence ? "```" : scraps.get(random.nextInt(scraps.size())))
                .collect(joining("\n", "first\n", "\nlast"));
        assertThat(Fixtures.source(language, text).line(Math.max(1, fences.size()) + 2))
                .isEqualTo("last");
    }
}
