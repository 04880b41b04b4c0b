// Starts the page that lists leagues.

watchTheme(document.getElementById("theme"), () => {});
document.documentElement.classList.add("live");
