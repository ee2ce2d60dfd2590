# The web edition
site.skip: Aller au contenu
site.sections: Rubriques
site.chapters: Chapitres
site.rules: Règles
site.foot: "Aide de jeu non officielle pour Jorune: Evolutions. Un A encadré signale un arbitrage."
site.search: Rechercher
site.search-hint: Un nom, une valeur comme DV 4, ou un mot
site.any: Tout
site.clear: Effacer
site.shown: "Affichage : {shown} sur {all}"
site.no-match: Aucune créature ne correspond
site.in-chapters: Dans les chapitres
site.own-page: "{name}, sur sa propre page"
site.run: Jouer
site.run-creature: Le jouer à la table
site.run-room: Jouer ce combat
site.roll: Lancer {dice} sur cette table
site.downloads: À imprimer
site.pdf-bestiary: Le livre (PDF)
site.pdf-statblocks: Blocs de statistiques (PDF)
site.pdf-cards: Cartes (PDF)
site.pdf-screen: Écran du MJ (PDF)
site.pdf-handouts: Aides de jeu (PDF)
site.pdf-odds: Tables de probabilités (PDF)
site.size: Taille
site.trait: Trait
site.next: Suite
site.notes: Notes
site.back-to-text: Retour au texte
site.table: Tableau
site.scroll: Faites défiler sur le côté pour voir la suite.
site.placed-in: Extrait du chapitre {chapter}.
site.alone-title: L’affronter seul
site.check-title: Qui gagne le test (%), selon le bonus total du joueur
site.rolls: Contre {whom}, la créature lance **{roll}** ({reasons}).
