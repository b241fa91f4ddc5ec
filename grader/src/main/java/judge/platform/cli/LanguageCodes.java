package judge.platform.cli;

import java.util.Iterator;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;

/** The languages as they are typed, for help and for shell completion. */
public final class LanguageCodes implements Iterable<String> {
    public static LanguageId parse(String name) {
        return LanguageId.named(name)
                .orElseThrow(() -> new Refusal(
                        "There is no language '" + name + "'. Use " + Notation.listed(LanguageId.codes(), "or") + "."));
    }

    @Override
    public Iterator<String> iterator() {
        return LanguageId.codes().iterator();
    }
}
