package judge.engine.model.text;

import com.ibm.icu.text.Collator;
import com.ibm.icu.util.ULocale;
import java.util.Comparator;

/** The names of people and teams. */
public final class NameOrder {
    private static final Collator COLLATOR = Collator.getInstance(ULocale.ROOT).freeze();

    private NameOrder() {}

    /** By the Unicode Collation Algorithm, as CLICS asks. The JDK's own collator misplaces spaces, Ł and Ø. */
    public static Comparator<String> alphabetical() {
        return COLLATOR::compare;
    }
}
