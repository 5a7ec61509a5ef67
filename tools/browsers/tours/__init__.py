"""Walks through the game that stop at each screen worth a look."""

from tools.browsers.tours import learn, play, publish, study

TOURS = {
    "playing": play.playing,
    "coaching": play.coaching,
    "learning": learn.learning,
    "course": learn.every_step,
    "keeping": study.keeping,
    "insights": study.insights,
    "studying": study.studying,
    "scanning": study.scanning,
    "online": play.online,
    "publishing": publish.publishing,
    "tournament": play.tournament,
}
