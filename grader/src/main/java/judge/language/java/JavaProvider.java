package judge.language.java;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import judge.language.Language;
import judge.language.LanguageProvider;
import judge.model.LanguageDescriptor;
import judge.model.Syntax;
import judge.sandbox.Sandbox;

/** Java, which its bytecode allowlist makes safe without bubblewrap. */
public final class JavaProvider implements LanguageProvider {
    private static final LanguageDescriptor DESCRIPTOR = new LanguageDescriptor(
            "Java",
            "Solution.java",
            List.of("java"),
            new Syntax("//", Optional.empty(), Set.of(Syntax.Feature.BLOCK_COMMENTS, Syntax.Feature.TRIPLE_QUOTES)),
            "java",
            1,
            true,
            List.of());

    @Override
    public LanguageDescriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean resembles(String text, Set<String> words) {
        return words.contains("boolean")
                || words.contains("String")
                || text.contains("int[] ")
                || text.contains("public int ");
    }

    @Override
    public Language start(Sandbox sandbox, Consumer<String> notices) {
        return new JavaLanguage(sandbox, true);
    }
}
