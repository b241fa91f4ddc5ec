package judge.library.constraints;

import java.util.List;
import java.util.regex.Pattern;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;
import judge.library.facts.Facts;

/** Reads from a statement whether more than one answer is right. Where that is unclear, it is taken to be so. */
final class AnswerWords {
    private static final Pattern SEVERAL = Pattern.compile(
            "(?i)\\b(?:return|print|output|find) any\\b(?! order)|to any of the|any (?:one )?of them\\b(?= ?(?:\\.|will|is|would))|any (?:valid|such|possible) (?:answer|solution|one)|(?:answer|solution)s? (?:is|are) not unique"
                    + "|\\balso (?:be )?(?:an? |considered )?(?:valid|correct|accept\\w+|right) ?(?:answer|solution|output|result|\\.)|(?:also|other) (?:be )?accept(?:ed|able)|another (?:valid|correct|accepted|acceptable) (?:answer|solution|output)|other (?:valid|correct) (?:answer|solution|output)|as well\\b.{0,12}accepted|accepted as well");
    private static final Pattern ANY_ORDER =
            Pattern.compile("(?i)\\bany order|order (?:of [\\w ]{1,30} )?(?:does not|doesn't) matter");
    private static final Pattern OF_ALL =
            Pattern.compile("(?i)\\b(?:return|find|generate|list)\\b.*\\b(?:all|every)\\b");
    private static final Pattern ORDERED = Pattern.compile(
            "(?i)\\b(?:order|sorted|lexicographic\\w*|after|i-?th|j-?th|resulting|modified)\\b|\\w\\[[ij]] (?:is|=|equals|represents|contains|denotes|should)");

    private AnswerWords() {}

    static Facts.Answers of(Signature signature, StatementText text) {
        ValueType answer = signature.answerType();
        boolean isCollection = !signature.isClass() && answer.isContainer();
        if (!signature.isClass() && answer.kind() == ValueType.Kind.BOOLEAN) {
            return Facts.Answers.ONE;
        }
        boolean mayDiffer = signature.isClass() || answer.hasLength();
        if (SEVERAL.matcher(mayDiffer ? text.whole() : String.join(" ", text.prose()))
                .find()) {
            return Facts.Answers.SEVERAL;
        }
        List<String> asked = text.prose().stream()
                .filter(sentence -> sentence.matches("(?i).*\\b(return\\w*|answer|output|result|solution)\\b.*")
                        || OF_ALL.matcher(sentence).find())
                .toList();
        if (mayDiffer
                && asked.stream()
                        .anyMatch(sentence -> ANY_ORDER.matcher(sentence).find())) {
            return isCollection && answer.depth() == 1 ? Facts.Answers.ANY_ORDER : Facts.Answers.SEVERAL;
        }
        boolean leavesOrderOpen = isCollection
                && !signature.isVoid()
                && asked.stream().anyMatch(sentence -> OF_ALL.matcher(sentence).find())
                && asked.stream()
                        .noneMatch(sentence -> ORDERED.matcher(sentence).find());
        return leavesOrderOpen ? Facts.Answers.SEVERAL : Facts.Answers.ONE;
    }
}
