# The web edition
site.skip: Skip to the content
site.sections: Sections
site.chapters: Chapters
site.rules: Rules
site.foot: "An unofficial reference for Jorune: Evolutions. A boxed R marks a ruling."
site.search: Search
site.search-hint: A name, a stat such as HD 4, or any word
site.any: Any
site.clear: Clear
site.shown: "{shown} of {all} shown"
site.no-match: No creature matches
site.in-chapters: In the chapters
site.own-page: "{name}, on its own page"
site.run: Run
site.run-creature: Run it at the table
site.run-room: Run this fight
site.roll: Roll {dice} on this table
site.downloads: To print
site.pdf-bestiary: The book (PDF)
site.pdf-statblocks: Statblocks (PDF)
site.pdf-cards: Cards (PDF)
site.pdf-screen: GM’s screen (PDF)
site.pdf-handouts: Handouts (PDF)
site.pdf-odds: Tables of odds (PDF)
site.size: Size
site.trait: Trait
site.next: Next
site.notes: Notes
site.back-to-text: Back to the text
site.table: A table
site.scroll: Scroll sideways for more.
site.placed-in: From the chapter {chapter}.
site.alone-title: Standing alone to fight it
site.check-title: Who wins the check (%), by the player’s total bonus
site.rolls: Against {whom} it rolls **{roll}** ({reasons}).
