package judge.engine.model.bounds;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.RegExp;
import judge.engine.model.Refusal;
import org.jspecify.annotations.Nullable;

/** A regular expression that whole strings must match. Its automaton matches in linear time, and can be walked to draw one. */
public final class TextPattern {
    private static final int LONGEST = 500;

    private final String text;
    private final RegExp expression;

    /** Made on first use, as a list of problems reads many patterns and uses none. */
    private @Nullable Automaton automaton;

    public TextPattern(String text) {
        try {
            if (text.length() > LONGEST) {
                throw new IllegalArgumentException("it has over " + LONGEST + " characters");
            }
            this.text = text;
            this.expression = new RegExp(text, RegExp.INTERSECTION | RegExp.COMPLEMENT | RegExp.INTERVAL);
        } catch (IllegalArgumentException e) {
            throw new Refusal("this is not a pattern: " + e.getMessage(), e);
        }
    }

    private Automaton automaton() {
        if (automaton == null) {
            automaton = expression
                    .toAutomaton()
                    .intersection(Automaton.makeCharRange(' ', '~').repeat());
            automaton.minimize();
        }
        return automaton;
    }

    public synchronized boolean matches(String whole) {
        return automaton().run(whole);
    }

    /** Those of its strings that keep to an alphabet, which is empty for any. */
    public synchronized Automaton within(String alphabet) {
        return alphabet.isEmpty()
                ? automaton().clone()
                : automaton()
                        .clone()
                        .intersection(Automaton.makeCharSet(alphabet).repeat());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TextPattern pattern && text.equals(pattern.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
