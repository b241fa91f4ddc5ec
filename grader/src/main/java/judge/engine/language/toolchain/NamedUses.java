package judge.engine.language.toolchain;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.engine.language.Lexer;
import judge.engine.language.Use;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.Source;

/** Finds uses of the library's names from a source's tokens, for a language in which most of it is reached as methods. */
public final class NamedUses {
    private static final Set<String> DECLARING =
            Set.of("let", "const", "var", "mut", "for", "class", "struct", "enum", "type");

    private final List<Lexer.Token> tokens;
    private final Set<String> ownFunctions;
    private final Set<String> ownMethods;
    private final Set<String> namespaces;
    private final boolean isTyped;

    /**
     * @param mayBeMethod whether a function of the source's could be called after a dot, where the receiver's type is not known
     * @param namespaces those whose functions are never a value's methods, as {@code Math} in JavaScript
     */
    public NamedUses(
            Source source, List<Declaration> declared, Predicate<Declaration> mayBeMethod, Set<String> namespaces) {
        this.tokens = Lexer.tokens(source);
        this.ownFunctions = declared.stream().map(Declaration::name).collect(Collectors.toSet());
        this.ownMethods =
                declared.stream().filter(mayBeMethod).map(Declaration::name).collect(Collectors.toSet());
        this.namespaces = namespaces;
        this.isTyped = source.language().is(LanguageDescriptor.Trait.TYPED);
    }

    public List<Use> of(List<String> names) {
        List<Use> uses = new ArrayList<>();
        for (String name : names) {
            List<String> path = List.of(name.replace(".prototype", "").split("\\.|::", -1));
            String word = path.get(path.size() - 1);
            String qualifier = path.size() > 1 ? path.get(path.size() - 2) : "";
            int[] places = IntStream.range(0, tokens.size())
                    .filter(at -> text(at).equals(word))
                    .toArray();
            boolean isOwn = ownFunctions.contains(word) || IntStream.of(places).anyMatch(this::declaresAName);
            for (int at : places) {
                if (isQualifiedBy(at, qualifier)
                        || (isMember(at) ? isLibrarysMember(at, qualifier) : !isOwn && isUsed(at))) {
                    uses.add(new Use(name, tokens.get(at).line()));
                }
            }
        }
        return uses.stream().distinct().toList();
    }

    private String text(int at) {
        return at < 0 || at >= tokens.size() ? "" : tokens.get(at).text();
    }

    private boolean isInPath(int at) {
        return text(at - 1).equals(":") && text(at - 2).equals(":");
    }

    private boolean isMember(int at) {
        return isInPath(at) || (text(at - 1).equals(".") && !text(at - 2).equals("."));
    }

    /** Also in a list that takes names out of it, as in {@code {max, min} = Math}. */
    private boolean isQualifiedBy(int at, String qualifier) {
        int end = at;
        while (text(end + 1).matches("[\\w,:]+")) {
            end++;
        }
        return !qualifier.isEmpty()
                && ((isMember(at) && text(at - (isInPath(at) ? 3 : 2)).equals(qualifier))
                        || (text(end + 1) + text(end + 2) + text(end + 3)).equals("}=" + qualifier));
    }

    private boolean isLibrarysMember(int at, String qualifier) {
        boolean isCalled = text(at + 1).equals("(")
                || (text(at + 1) + text(at + 2)).matches("::|\\.(call|apply|bind)")
                || (isInPath(at) && text(at + 1).equals("as"));
        return isCalled
                && !namespaces.contains(qualifier)
                && !(isInPath(at) ? ownFunctions : ownMethods).contains(text(at));
    }

    private boolean declaresAName(int at) {
        String after = text(at + 1) + text(at + 2);
        boolean isVariable = Character.isLowerCase(text(at).charAt(0)) && after.matches("=[^=].*|:[^:].*|[,)].*");
        return !isMember(at) && (DECLARING.contains(text(at - 1)) || (isVariable && !isImported(at)));
    }

    private boolean isImported(int at) {
        int start = at;
        while (text(start - 1).matches("[\\w,:{]+") && !text(start).equals("use")) {
            start--;
        }
        return text(start).equals("use");
    }

    /** Where types are only taken off, to name one does nothing. In Rust it may be what makes the value. */
    private boolean isUsed(int at) {
        return text(at - 1).matches("new|extends") || text(at + 1).matches(isTyped ? "[(<.!:]|as" : "[(.]");
    }
}
