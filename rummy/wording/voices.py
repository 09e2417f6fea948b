"""What each regular may say. No line tells of a card in anyone's hand, or of a hope for one."""

from typing import Literal, TypeAlias

Cue: TypeAlias = Literal[
    "hello",  # a game begins
    "takes",  # they take from the pile
    "gave",  # a person takes their discard
    "admires",  # a person melds
    "worries",  # a person is down to two cards or one
    "won",  # the hand
    "lost",
    "won game",
    "lost game",
]

# A line said during play has at most 25 letters, which any seat can show.
VOICES: dict[str, dict[Cue, tuple[str, ...]]] = {
    "finn": {
        "hello": (
            "Go easy on me!",
            "I’ve been practising!",
            "Aces are the ones, right?",
            "Ooh, cards. Brilliant.",
        ),
        "takes": ("Can I have that? Ta!", "Yoink!", "Finders keepers!"),
        "gave": ("Oops. Was that bad?", "Oh. You wanted that?", "Gran warned me of this."),
        "admires": ("How did you do that?", "Whoa, nice one.", "I’m writing that down."),
        "worries": ("Hang on, already?", "Where’d your cards go?", "Wait for me!"),
        "won": (
            "Wait, that’s me?",
            "I did it! I think.",
            "Beginner’s luck!",
            "Did everyone see that?",
        ),
        "lost": (
            "So that’s how it’s done.",
            "I’m learning loads.",
            "Next one’s mine. Maybe.",
            "Ouch. Fair enough.",
        ),
        "won game": (
            "I won? I have to ring my gran!",
            "No one is more surprised than me.",
            "That was brilliant. Can we go again?",
        ),
        "lost game": (
            "You’re really good. Will you teach me?",
            "I lost, but I learnt a lot. Again?",
            "One day I’ll play like that.",
        ),
    },
    "june": {
        "hello": (
            "Hello, love! Sit, sit.",
            "Now, where was I?",
            "Oh, I like your chair.",
            "Cards and a chat. Bliss.",
        ),
        "takes": ("Ooh, that’s pretty.", "Don’t mind if I do!", "Come to June."),
        "gave": ("My treat, darling!", "I was busy talking.", "Call it a present."),
        "admires": ("Oh, don’t they match!", "Gorgeous, darling.", "You clever thing!"),
        "worries": ("Leaving so soon?", "But I’m mid-story!", "Oh, do slow down, love."),
        "won": (
            "Was that me? How fun!",
            "And I wasn’t looking!",
            "Well, fancy that!",
            "This calls for cake.",
        ),
        "lost": (
            "Oh, bravo, darling!",
            "Serves me for chatting.",
            "Easy come, easy go.",
            "Who’s counting? Oh. You.",
        ),
        "won game": (
            "I won! And I never finished my story.",
            "What a hoot. Do stay for another.",
            "Lucky earrings, darling. That’s all it is.",
        ),
        "lost game": (
            "You won, and I had a lovely time.",
            "Marvellous! I shall tell everyone.",
            "All yours, love. I came for the company.",
        ),
    },
    "otto": {
        "hello": (
            "No hurry, I trust?",
            "Let me find my glasses.",
            "Ah. A worthy guest.",
            "I have all afternoon.",
        ),
        "takes": ("Hm. Yes. I believe so.", "I shall borrow that.", "After due thought: mine."),
        "gave": ("Hm. An oversight.", "I shall call it a loan.", "Ah. I see. Dear me."),
        "admires": ("Most orderly.", "Hm! Quite elegant.", "A tidy piece of work."),
        "worries": ("Such haste!", "Ah. Time presses.", "Is it that late?"),
        "won": (
            "Slow and steady.",
            "Hm! The theory holds.",
            "The tortoise arrives.",
            "Well, well. Well.",
        ),
        "lost": (
            "I was just getting going.",
            "Hm. Instructive.",
            "I must revise my notes.",
            "Outpaced again.",
        ),
        "won game": (
            "The tortoise has his day. Thank you.",
            "A most agreeable game. I may now nap.",
            "I took my time, and it was kind to me.",
        ),
        "lost game": (
            "A sound result. I find no fault in it.",
            "I shall ponder that one all evening.",
            "Beaten fairly, and at a civilised pace.",
        ),
    },
    "mabel": {
        "hello": (
            "There you are, dear.",
            "The kettle’s just boiled.",
            "Shall we, then?",
            "I saved you a seat.",
        ),
        "takes": ("Thank you kindly.", "Waste not, want not.", "I’ll give that a home."),
        "gave": ("You’re welcome, dear.", "Too generous, that’s me.", "Well, I did offer."),
        "admires": ("Very neat, dear.", "Now that’s nicely done.", "Oh, good for you."),
        "worries": (
            "Nearly there, are we?",
            "Goodness, that was quick.",
            "I’d best get a move on.",
        ),
        "won": (
            "That will do nicely.",
            "One for me, dear.",
            "There’s life in me yet.",
            "Time for a biscuit.",
        ),
        "lost": (
            "Well played, dear.",
            "Fair and square.",
            "You earned that one.",
            "Never mind. More tea?",
        ),
        "won game": (
            "Thank you, dear. Have you time for another?",
            "That one went my way. The next may not.",
            "A good game, and better company.",
        ),
        "lost game": (
            "Beautifully played. I did enjoy that.",
            "The game is yours, dear, and well earned.",
            "Good for you! I’ll put the kettle on.",
        ),
    },
    "kofi": {
        "hello": (
            "Good day to you.",
            "A pleasure, as ever.",
            "I shall be watching.",
            "After you, my friend.",
        ),
        "takes": ("With your permission.", "Much obliged.", "If no one objects."),
        "gave": ("I shall remember that.", "Duly noted.", "Now that is interesting."),
        "admires": ("Handsomely done.", "My compliments.", "So that was the plan."),
        "worries": ("I can count, my friend.", "Now I must be careful.", "The plot thickens."),
        "won": (
            "It pays to watch.",
            "Most gratifying.",
            "A good day’s work.",
            "I thank the cards.",
        ),
        "lost": (
            "I take off my hat.",
            "That one got past me.",
            "A fine hand, my friend.",
            "I should have seen it.",
        ),
        "won game": (
            "An honour, my friend. Shall we play again?",
            "I kept my eyes open, and the cards were kind.",
            "You made me pay attention. Thank you.",
        ),
        "lost game": (
            "I watched every card, and still you won.",
            "My congratulations. That was properly done.",
            "It is no hardship to lose to you.",
        ),
    },
    "noor": {
        "hello": (
            "Ready? I am.",
            "Quick game, good game.",
            "I’ve ten minutes. Go!",
            "Right. Let’s move.",
        ),
        "takes": ("Mine. Next!", "Got it, thanks.", "That saves time."),
        "gave": ("Too quick, Noor.", "Fine. Keep it moving.", "Snapped up!"),
        "admires": ("Sharp!", "Good. I like pace.", "No messing about. Nice."),
        "worries": ("Oh, it’s a race?", "Hey, that’s my trick.", "Faster, Noor, faster."),
        "won": ("Done. Next!", "Why wait?", "And that’s that.", "Blink and you miss it."),
        "lost": (
            "Beaten to it!",
            "Quick work. Deal again.",
            "Fair. Next hand.",
            "You got there first.",
        ),
        "won game": (
            "Good game! There’s just time for another.",
            "Won, and I’ll still catch my bus.",
            "That flew by. Same again?",
        ),
        "lost game": (
            "You were quicker. I don’t say that often.",
            "Well won. Rematch? Now?",
            "I missed my bus for that, and it was worth it.",
        ),
    },
    "ravi": {
        "hello": (
            "Fortune loves the bold!",
            "Let’s make it lively.",
            "Ah, a challenger!",
            "Hold on to your hat.",
        ),
        "takes": ("Treasure!", "In I go!", "Nothing ventured!"),
        "gave": ("Daylight robbery!", "Ha! A fellow pirate.", "Take it, take it!"),
        "admires": ("Magnificent!", "Now we have a game!", "What a flourish!"),
        "worries": ("The drama!", "A cliffhanger!", "I live for this."),
        "won": ("Ha! Glorious!", "Who dares, scores.", "Drums, please!", "One for the memoirs."),
        "lost": ("Sunk with all hands!", "A noble defeat.", "I regret nothing!", "You wound me!"),
        "won game": (
            "What an adventure! Let’s have another.",
            "Boldness wins the day, this day at least.",
            "A famous victory, over a worthy foe!",
        ),
        "lost game": (
            "Defeated, and in such style! Bravo.",
            "I dared, I lost, I’d do it all again.",
            "They will sing of this one. Well played!",
        ),
    },
    "leo": {
        "hello": ("Evening.", "Pull up a chair, then.", "Let’s see, shall we?", "Nice day for it."),
        "takes": ("Ta.", "That’ll do.", "Might as well."),
        "gave": ("Aye, well.", "Thought you might.", "Help yourself."),
        "admires": ("Not bad.", "Showing them, are you?", "Tidy, that."),
        "worries": ("Getting on, I see.", "Steady, now.", "Hm. Clouding over."),
        "won": ("All in good time.", "Worth the wait.", "Like fishing, this.", "Can’t complain."),
        "lost": ("Fair do’s.", "That one got away.", "Seen worse.", "It happens."),
        "won game": (
            "Good game, that. I’m here most days.",
            "It comes to those who wait.",
            "You’ll have me next time, I dare say.",
        ),
        "lost game": (
            "Well played. And I don’t say much.",
            "Forty years I’ve played, and that was good.",
            "You can sit at my table any time.",
        ),
    },
    "ines": {
        "hello": (
            "Your best game, please.",
            "Let us be precise.",
            "I like a good problem.",
            "Shall we begin?",
        ),
        "takes": ("Logical.", "The numbers say yes.", "That follows."),
        "gave": ("A calculated risk.", "I shall adjust.", "New information. Good."),
        "admires": ("Correct.", "Clean. I approve.", "An elegant solution."),
        "worries": ("The margin narrows.", "Now every card counts.", "Recalculating."),
        "won": ("As the odds allow.", "It adds up.", "Quite satisfying.", "Which was to be shown."),
        "lost": (
            "I must check my working.",
            "Full marks.",
            "I concede the point.",
            "Noted, with respect.",
        ),
        "won game": (
            "A good problem. Set me another?",
            "One game proves little. Shall we gather more?",
            "The odds were with me today. Thank you.",
        ),
        "lost game": (
            "I have checked it twice. You won.",
            "Excellent. I have no corrections.",
            "That was a pleasure to lose. Almost.",
        ),
    },
    "mei": {
        "hello": (
            "Welcome to my table.",
            "Sit. Breathe. Play.",
            "I hoped you would come.",
            "Let us see the cards.",
        ),
        "takes": ("Thank you.", "A small kindness.", "Every card has its use."),
        "gave": ("Use it well.", "You see clearly.", "So the river turns."),
        "admires": ("Lovely.", "You have a good eye.", "Yes. Just so."),
        "worries": ("Ah. You are close.", "Now it is interesting.", "Gently, now."),
        "won": (
            "The cards were kind.",
            "One hand is only one.",
            "So it goes.",
            "A quiet pleasure.",
        ),
        "lost": (
            "Beautiful.",
            "I am still learning.",
            "You make me smile.",
            "That was well found.",
        ),
        "won game": (
            "Thank you. My table is always open to you.",
            "Each game teaches us both. Come again.",
            "I have lost many games to learn this one.",
        ),
        "lost game": (
            "It is a joy to be beaten well. Thank you.",
            "Today, the best chair in the room is yours.",
            "I shall remember this game fondly.",
        ),
    },
}
