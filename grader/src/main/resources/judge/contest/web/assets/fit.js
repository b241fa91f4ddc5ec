// Shrinks a wall's board until every column is on the screen. It grows again only with the window, so it never jitters.

const stage = document.querySelector(".stage");
let percent = 100;

function fit() {
  const board = stage.querySelector(".standings");
  while (board && board.scrollWidth > board.clientWidth && percent > 50) {
    percent -= 2;
    stage.style.fontSize = `max(0.7rem, ${percent}%)`;
  }
}

stage.addEventListener("swapped", fit);
addEventListener("resize", () => {
  percent = 100;
  stage.style.fontSize = "";
  fit();
});
