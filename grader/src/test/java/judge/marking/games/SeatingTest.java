package judge.marking.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.files.HandedFile;
import judge.engine.model.LanguageId;
import judge.marking.lms.Gradebook;
import judge.marking.work.Attribution;
import judge.marking.work.Work;
import org.junit.jupiter.api.Test;

class SeatingTest {
    private static final Player ADA = new Player("4101", "Ada Ash");
    private static final Player BO = new Player("4102", "Bo Birch");
    private static final Player CY = new Player("4103", "Cy Cedar");

    private static final Player DEE = new Player("4104", "Dee Dogwood");

    private static Claim work(String id, String name, Player... named) {
        return Claim.of(
                Attribution.of(id, name, "", "").orElseThrow(),
                List.of(),
                Gradebook.Student::id,
                Stream.of(named).map(player -> new Ticket("heap", player, 0)).toList());
    }

    /** Each as its player's id and its basis. */
    private static List<String> seats(List<Player> told, Claim... claims) {
        return seats(told.stream().collect(Collectors.toMap(player -> player, player -> player)), claims);
    }

    private static List<String> seats(Map<Player, Player> told, Claim... claims) {
        Map<Attribution, Seat> seats = new Seating(List.of(claims), told).seats(false);
        return Stream.of(claims)
                .map(claim -> seats.get(claim.attribution()))
                .map(seat -> seat.player().id() + " " + seat.basis())
                .toList();
    }

    @Test
    void aCopiedTicketDoesNotGetItsAuthorsGame() {
        assertThat(seats(List.of(), work("4101", "Ada Ash", ADA), work("4102", "Bo Birch", ADA)))
                .containsExactly("4101 KNOWN", "4102 BY_ID");
        assertThat(seats(List.of(), work("4101", "4101", ADA), work("4102", "4102", CY), work("4104", "4104", DEE)))
                .containsExactly("4101 KNOWN", "4102 BY_ID", "4104 KNOWN");
        assertThat(seats(List.of(ADA, BO), work("4101", "4101", BO), work("4102", "4102", ADA)))
                .containsExactly("4101 DOUBTFUL", "4102 DOUBTFUL");
        assertThat(seats(List.of(), work("77", "Ash, Ada", ADA), work("78", "Bo Birch", CY)))
                .containsExactly("4101 KNOWN", "78 DOUBTFUL");
    }

    @Test
    void aRenumberedClassIsFoundByItsNamesAlsoWhereTheNewNumbersAreOthersOldOnes() {
        assertThat(seats(List.of(), work("4102", "Ada Ash", ADA), work("4101", "birchbo", BO), work("9", "Cy Cedar")))
                .containsExactly("4101 KNOWN", "4102 KNOWN", "9 DOUBTFUL");
        assertThat(seats(List.of(ADA, BO, CY), work("4102", "Ada Ash"), work("9", "Cy Cedar", ADA)))
                .containsExactly("4101 KNOWN", "4103 KNOWN");
    }

    @Test
    void anAnonymousClassGoesByItsTicketsUnlessTwoHaveOne() {
        assertThat(seats(
                        List.of(ADA, BO, CY),
                        work("7", "Participant", ADA),
                        work("8", "Participant", BO),
                        work("9", "Participant", CY),
                        work("10", "Participant", CY)))
                .containsExactly("4101 KNOWN", "4102 KNOWN", "9 DOUBTFUL", "10 DOUBTFUL");
        assertThat(seats(List.of(), work("7", "7", ADA))).containsExactly("4101 BY_ITS_OWN_WORD");
    }

    @Test
    void anLmsNumberThatIsSomeonesIdByChanceMovesNobodyToAnotherGame() {
        List<Player> told = List.of(ADA, BO, CY, DEE);
        assertThat(seats(
                        told,
                        work("7", "Participant", ADA),
                        work("4102", "Participant", BO),
                        work("9", "Participant", CY)))
                .containsExactly("4101 KNOWN", "4102 KNOWN", "4103 KNOWN");
        assertThat(seats(
                        told,
                        work("7", "Participant", ADA),
                        work("4104", "Participant", BO),
                        work("9", "Participant", CY)))
                .containsExactly("4101 KNOWN", "4104 DOUBTFUL", "4103 KNOWN");
        Player anna = new Player("5", "Anna Lee");
        assertThat(seats(List.of(anna, new Player("17", "Li Lee")), work("17", "Anna Lee", anna)))
                .containsExactly("5 KNOWN");
    }

    @Test
    void aMemberHasTheirGroupsGameAndSomeoneWhoWasGivenNoneIsInDoubt() {
        Player red = new Player("Red", "Red");
        Player blue = new Player("Blue", "Blue");
        Map<Player, Player> told = Map.of(ADA, red, BO, red, CY, blue, red, red, blue, blue);
        assertThat(seats(told, work("4101", "Ada Ash", red), work("8", "Bo Birch"), work("4104", "Dee Dogwood")))
                .containsExactly("Red KNOWN", "Red KNOWN", "4104 DOUBTFUL");
        assertThat(seats(told, work("4103", "Cy Cedar", red))).containsExactly("Blue KNOWN");
        assertThat(seats(told, work("4104", "Dee Dogwood", red))).containsExactly("4104 DOUBTFUL");
        assertThat(seats(told, work("4103", "Cy Cedar", CY))).containsExactly("4103 KNOWN");
    }

    @Test
    void aNamesakeCannotTakeTheOthersGame() {
        Player other = new Player("4200", "Ada Ash");
        assertThat(seats(List.of(), work("4101", "Ada Ash", ADA), work("4200", "Ada Ash", ADA)))
                .containsExactly("4101 KNOWN", "4200 BY_ID");
        assertThat(seats(List.of(ADA, other), work("1", "Ada Ash"), work("2", "Ada Ash", other)))
                .containsExactly("1 DOUBTFUL", "4200 KNOWN");
        assertThat(seats(List.of(ADA, other), work("4200", "Ada Ash", ADA))).containsExactly("4200 KNOWN");
    }

    @Test
    void aTicketSurvivesAnyNameAndCannotBeEdited() {
        GameLot lot = new GameLot(Fixtures.CATALOG.family("move-a-piece").orElseThrow(), "v", 42);
        Function<String, List<Ticket>> read = text -> Ticket.in(
                List.of(lot),
                List.of(Work.Attempt.of(
                        Optional.empty(),
                        List.of(new HandedFile(
                                "Solution.java",
                                "",
                                () -> new ByteArrayInputStream(
                                        (LanguageId.JAVA.syntax().commented(text) + "class Solution {}")
                                                .getBytes(UTF_8)))))));
        for (String id : List.of("4101", "a+b@x.org", "李 (1).", "\\u000a 50%")) {
            String text = lot.ticket(new OwnGame(lot.name(), new Player(id, id + " O'Neil"), 3, ""));
            assertThat(text).matches("[ -\\[\\]-~\n]+");
            assertThat(read.apply(text)).containsExactly(new Ticket(lot.name(), new Player(id, id + " O'Neil"), 3));
            assertThat(read.apply(text.replace("Neil", "Neal"))).isEmpty();
        }
    }
}
